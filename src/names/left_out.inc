{"Control.Concurrent",
 "Chan QSem QSemN ThreadId addMVarFinalizer dupChan forkFinally forkIO forkIOWithUnmask forkOS "
 "forkOSWithUnmask forkOn forkOnWithUnmask getChanContents getNumCapabilities "
 "isCurrentThreadBound killThread mkWeakMVar mkWeakThreadId myThreadId newChan newQSem newQSemN "
 "readChan rtsSupportsBoundThreads runInBoundThread runInUnboundThread setNumCapabilities "
 "signalQSem signalQSemN threadCapability threadDelay threadWaitRead threadWaitReadSTM "
 "threadWaitWrite threadWaitWriteSTM throwTo waitQSem waitQSemN writeChan writeList2Chan"},
{"Control.Concurrent.MVar",
 "addMVarFinalizer mkWeakMVar"},
{"Control.Concurrent.STM",
 "TArray TBQueue TChan TMVar TQueue cloneTChan dupTChan flushTBQueue flushTQueue isEmptyTBQueue "
 "isEmptyTChan isEmptyTMVar isEmptyTQueue isFullTBQueue lengthTBQueue mkWeakTMVar mkWeakTVar "
 "newBroadcastTChan newBroadcastTChanIO newEmptyTMVar newEmptyTMVarIO newTBQueue newTBQueueIO "
 "newTChan newTChanIO newTMVar newTMVarIO newTQueue newTQueueIO peekTBQueue peekTChan peekTQueue "
 "putTMVar readTBQueue readTChan readTMVar readTQueue registerDelay swapTMVar takeTMVar "
 "tryPeekTBQueue tryPeekTChan tryPeekTQueue tryPutTMVar tryReadTBQueue tryReadTChan tryReadTMVar "
 "tryReadTQueue tryTakeTMVar unGetTBQueue unGetTChan unGetTQueue writeTBQueue writeTChan "
 "writeTQueue"},
{"Control.Concurrent.STM.TVar",
 "mkWeakTVar registerDelay"},
{"Control.Exception",
 "AllocationLimitExceeded CompactionFailed ErrorCallWithLocation MaskedInterruptible "
 "MaskedUninterruptible MaskingState NestedAtomically Unmasked getMaskingState throwTo"},
{"Control.Exception.Base",
 "AllocationLimitExceeded CompactionFailed ErrorCallWithLocation FixIOException "
 "MaskedInterruptible MaskedUninterruptible MaskingState NestedAtomically Unmasked absentError "
 "getMaskingState nestedAtomically noMethodBindingError nonExhaustiveGuardsError nonTermination "
 "patError recConError recSelError runtimeError throwTo typeError"},
{"Data.Array.Base",
 "ListUArray arrEleBottom bOOL_BIT bOOL_INDEX bOOL_NOT_BIT bOOL_SCALE castSTUArray cmpIntUArray "
 "cmpUArray dOUBLE_SCALE eqUArray fLOAT_SCALE freezeIOArray freezeSTUArray listArrayST "
 "listUArrayST memcpy_freeze memcpy_thaw nullStablePtr readIArray safeIndex safeRangeSize "
 "safe_scale showsIArray thawIOArray thawSTUArray unsafeAccum unsafeAccumArray unsafeAccumArrayST "
 "unsafeAccumArrayUArray unsafeAccumST unsafeAccumUArray unsafeArray unsafeArrayUArray "
 "unsafeFreezeIOArray unsafeFreezeSTUArray unsafeNewArraySTUArray_ unsafeReplace unsafeReplaceST "
 "unsafeReplaceUArray unsafeThawIOArray unsafeThawSTUArray wORD_SCALE"},
{"Data.Array.IO",
 "hGetArray hPutArray"},
{"Data.Array.IO.Safe",
 "hGetArray hPutArray"},
{"Data.Array.Unsafe",
 "castIOUArray castSTUArray unsafeForeignPtrToStorableArray"},
{"Data.ByteString",
 "breakByte findSubstring findSubstrings hGetNonBlocking hPutNonBlocking hPutStrLn packCString "
 "packCStringLen putStrLn useAsCString useAsCStringLen"},
{"Data.ByteString.Builder",
 "shortByteString"},
{"Data.ByteString.Char8",
 "findSubstring findSubstrings hGetNonBlocking hPutNonBlocking packCString packCStringLen "
 "useAsCString useAsCStringLen"},
{"Data.ByteString.Lazy",
 "hGetNonBlocking hPutNonBlocking putStrLn"},
{"Data.ByteString.Lazy.Char8",
 "hGetNonBlocking hPutNonBlocking"},
{"Data.ByteString.Unsafe",
 "unsafeFinalize unsafePackAddress unsafePackAddressLen unsafePackCString "
 "unsafePackCStringFinalizer unsafePackCStringLen unsafePackMallocCString "
 "unsafePackMallocCStringLen unsafeUseAsCString unsafeUseAsCStringLen"},
{"Data.Data",
 "isNorepType tyConFingerprint tyConPackage typeOf4 typeOf5 typeOf6 typeOf7 typeRepFingerprint"},
{"Data.Graph",
 "bcc"},
{"Data.IORef",
 "mkWeakIORef"},
{"Data.IntMap",
 "fold foldWithKey insertWith' insertWithKey' showTree showTreeWith splitRoot"},
{"Data.IntMap.Lazy",
 "showTree showTreeWith splitRoot"},
{"Data.IntMap.Strict",
 "showTree showTreeWith splitRoot"},
{"Data.IntSet",
 "showTree showTreeWith splitRoot"},
{"Data.Kind",
 "FUN"},
{"Data.Map",
 "fold foldWithKey insertLookupWithKey' insertWith' insertWithKey' showTree showTreeWith "
 "splitRoot valid"},
{"Data.Map.Lazy",
 "showTree showTreeWith splitRoot valid"},
{"Data.Map.Merge.Lazy",
 "contramapFirstWhenMatched contramapSecondWhenMatched lmapWhenMissing mapWhenMatched "
 "mapWhenMissing"},
{"Data.Map.Merge.Strict",
 "mapWhenMatched mapWhenMissing preserveMissing'"},
{"Data.Map.Strict",
 "showTree showTreeWith splitRoot valid"},
{"Data.Set",
 "showTree showTreeWith splitRoot valid"},
{"Data.Text",
 "#"},
{"Data.Text.Encoding",
 "Decoding Some decodeUtf16BE decodeUtf16BEWith decodeUtf16LE decodeUtf16LEWith decodeUtf32BE "
 "decodeUtf32BEWith decodeUtf32LE decodeUtf32LEWith encodeUtf16BE encodeUtf16LE encodeUtf32BE "
 "encodeUtf32LE encodeUtf8BuilderEscaped streamDecodeUtf8 streamDecodeUtf8With"},
{"Data.Text.IO",
 "hGetChunk"},
{"Data.Text.Lazy.Encoding",
 "decodeUtf16BE decodeUtf16BEWith decodeUtf16LE decodeUtf16LEWith decodeUtf32BE decodeUtf32BEWith "
 "decodeUtf32LE decodeUtf32LEWith encodeUtf16BE encodeUtf16LE encodeUtf32BE encodeUtf32LE "
 "encodeUtf8BuilderEscaped"},
{"Data.Typeable",
 "tyConFingerprint tyConPackage typeOf4 typeOf5 typeOf6 typeOf7 typeRepFingerprint"},
{"Debug.Trace",
 "putTraceMsg traceEvent traceEventIO traceMarker traceMarkerIO traceStack"},
{"Foreign",
 "FinalizerEnvPtr FinalizerPtr FunPtr IntPtr Pool StablePtr WordPtr addForeignPtrFinalizer "
 "addForeignPtrFinalizerEnv allocaArray0 callocArray0 castFunPtr castFunPtrToPtr castPtrToFunPtr "
 "castPtrToStablePtr castStablePtrToPtr deRefStablePtr finalizeForeignPtr finalizerFree "
 "freeHaskellFunPtr freePool freeStablePtr intPtrToPtr lengthArray0 mallocArray0 "
 "mallocForeignPtrArray0 maybeNew maybePeek maybeWith newArray0 newForeignPtr newForeignPtrEnv "
 "newPool newStablePtr nullFunPtr peekArray0 pokeArray0 pooledMalloc pooledMallocArray "
 "pooledMallocArray0 pooledMallocBytes pooledNew pooledNewArray pooledNewArray0 pooledRealloc "
 "pooledReallocArray pooledReallocArray0 pooledReallocBytes ptrToIntPtr ptrToWordPtr realloc "
 "reallocArray reallocArray0 reallocBytes throwIf throwIfNeg throwIfNeg_ throwIfNull throwIf_ "
 "void withArray0 withArrayLen0 withMany withPool wordPtrToPtr"},
{"Foreign.C",
 "CBool CClock CFile CFpos CIntMax CIntPtr CJmpBuf CLLong CPtrdiff CSChar CSUSeconds CShort "
 "CSigAtomic CString CStringLen CTime CUIntMax CUIntPtr CULLong CUSeconds CUShort CWString "
 "CWStringLen CWchar Errno castCCharToChar castCSCharToChar castCUCharToChar castCharToCChar "
 "castCharToCSChar castCharToCUChar charIsRepresentable e2BIG eACCES eADDRINUSE eADDRNOTAVAIL "
 "eADV eAFNOSUPPORT eAGAIN eALREADY eBADF eBADMSG eBADRPC eBUSY eCHILD eCOMM eCONNABORTED "
 "eCONNREFUSED eCONNRESET eDEADLK eDESTADDRREQ eDIRTY eDOM eDQUOT eEXIST eFAULT eFBIG eFTYPE "
 "eHOSTDOWN eHOSTUNREACH eIDRM eILSEQ eINPROGRESS eINTR eINVAL eIO eISCONN eISDIR eLOOP eMFILE "
 "eMLINK eMSGSIZE eMULTIHOP eNAMETOOLONG eNETDOWN eNETRESET eNETUNREACH eNFILE eNOBUFS eNODATA "
 "eNODEV eNOENT eNOEXEC eNOLCK eNOLINK eNOMEM eNOMSG eNONET eNOPROTOOPT eNOSPC eNOSR eNOSTR "
 "eNOSYS eNOTBLK eNOTCONN eNOTDIR eNOTEMPTY eNOTSOCK eNOTSUP eNOTTY eNXIO eOK eOPNOTSUPP ePERM "
 "ePFNOSUPPORT ePIPE ePROCLIM ePROCUNAVAIL ePROGMISMATCH ePROGUNAVAIL ePROTO ePROTONOSUPPORT "
 "ePROTOTYPE eRANGE eREMCHG eREMOTE eROFS eRPCMISMATCH eRREMOTE eSHUTDOWN eSOCKTNOSUPPORT eSPIPE "
 "eSRCH eSRMNT eSTALE eTIME eTIMEDOUT eTOOMANYREFS eTXTBSY eUSERS eWOULDBLOCK eXDEV "
 "errnoToIOError getErrno isValidErrno newCAString newCAStringLen newCString newCStringLen "
 "newCWString newCWStringLen peekCAString peekCAStringLen peekCString peekCStringLen peekCWString "
 "peekCWStringLen resetErrno throwErrno throwErrnoIf throwErrnoIfMinus1 throwErrnoIfMinus1Retry "
 "throwErrnoIfMinus1RetryMayBlock throwErrnoIfMinus1RetryMayBlock_ throwErrnoIfMinus1Retry_ "
 "throwErrnoIfMinus1_ throwErrnoIfNull throwErrnoIfNullRetry throwErrnoIfNullRetryMayBlock "
 "throwErrnoIfRetry throwErrnoIfRetryMayBlock throwErrnoIfRetryMayBlock_ throwErrnoIfRetry_ "
 "throwErrnoIf_ throwErrnoPath throwErrnoPathIf throwErrnoPathIfMinus1 throwErrnoPathIfMinus1_ "
 "throwErrnoPathIfNull throwErrnoPathIf_ withCAString withCAStringLen withCString withCStringLen "
 "withCWString withCWStringLen"},
{"Foreign.C.Types",
 "CBool CClock CFile CFpos CIntMax CIntPtr CJmpBuf CLLong CPtrdiff CSChar CSUSeconds CShort "
 "CSigAtomic CTime CUIntMax CUIntPtr CULLong CUSeconds CUShort CWchar"},
{"Foreign.ForeignPtr",
 "FinalizerEnvPtr FinalizerPtr addForeignPtrFinalizer addForeignPtrFinalizerEnv "
 "finalizeForeignPtr mallocForeignPtrArray0 newForeignPtr newForeignPtrEnv"},
{"Foreign.Marshal",
 "Pool allocaArray0 callocArray0 finalizerFree freePool lengthArray0 mallocArray0 maybeNew "
 "maybePeek maybeWith newArray0 newPool peekArray0 pokeArray0 pooledMalloc pooledMallocArray "
 "pooledMallocArray0 pooledMallocBytes pooledNew pooledNewArray pooledNewArray0 pooledRealloc "
 "pooledReallocArray pooledReallocArray0 pooledReallocBytes realloc reallocArray reallocArray0 "
 "reallocBytes throwIf throwIfNeg throwIfNeg_ throwIfNull throwIf_ void withArray0 withArrayLen0 "
 "withMany withPool"},
{"Foreign.Marshal.Alloc",
 "finalizerFree realloc reallocBytes"},
{"Foreign.Marshal.Array",
 "allocaArray0 callocArray0 lengthArray0 mallocArray0 newArray0 peekArray0 pokeArray0 "
 "reallocArray reallocArray0 withArray0 withArrayLen0"},
{"Foreign.Marshal.Utils",
 "maybeNew maybePeek maybeWith withMany"},
{"Foreign.Ptr",
 "FunPtr IntPtr WordPtr castFunPtr castFunPtrToPtr castPtrToFunPtr freeHaskellFunPtr intPtrToPtr "
 "nullFunPtr ptrToIntPtr ptrToWordPtr wordPtrToPtr"},
{"GHC.Arr",
 "adjust arrEleBottom badSafeIndex cmpArray cmpIntArray done eqArray fill foldl1Elems foldlElems "
 "foldlElems' foldr1Elems foldrElems foldrElems' lessSafeIndex negRange numElementsSTArray "
 "safeIndex safeRangeSize unsafeAccum unsafeAccumArray unsafeAccumArray' unsafeArray unsafeArray' "
 "unsafeRangeSize unsafeReplace"},
{"GHC.Base",
 "# BCO DoubleElemRep FloatElemRep INT64 IP Int16ElemRep Int16Rep Int32ElemRep Int32Rep "
 "Int64ElemRep Int64Rep Int8ElemRep Int8Rep KindBndr KindRep KindRepApp KindRepFun KindRepTYPE "
 "KindRepTyConApp KindRepTypeLitD KindRepTypeLitS KindRepVar Module MultMul Multiplicity O Opaque "
 "TrName TrNameD TrNameS TyCon TypeLitNat TypeLitSort TypeLitSymbol Vec16 Vec2 Vec32 Vec4 Vec64 "
 "Vec8 VecCount VecElem VecRep WORD64 Word16ElemRep Word16Rep Word32ElemRep Word32Rep "
 "Word64ElemRep Word64Rep Word8ElemRep Word8Rep absentErr breakpoint breakpointCond compareWord "
 "eqChar eqDouble eqFloat eqWord failIO geWord gtWord ip leWord ltWord magicDict mapFB neChar "
 "neWord"},
{"GHC.CString",
 "#"},
{"GHC.Char",
 "eqChar neChar"},
{"GHC.Classes",
 "# compareInt compareWord eqChar eqDouble eqFloat eqInt eqWord geInt geWord gtInt gtWord leInt "
 "leWord ltInt ltWord neChar neInt neWord"},
{"GHC.Conc",
 "BlockReason BlockedOnBlackHole BlockedOnException BlockedOnForeignCall BlockedOnIOCompletion "
 "BlockedOnMVar BlockedOnOther BlockedOnSTM HandlerFun PrimMVar Signal ThreadBlocked ThreadDied "
 "ThreadFinished ThreadId ThreadRunning ThreadStatus childHandler closeFdWith "
 "disableAllocationLimit enableAllocationLimit ensureIOManagerIsRunning forkIO forkIOWithUnmask "
 "forkOn forkOnWithUnmask getAllocationCounter getNumCapabilities getNumProcessors "
 "getUncaughtExceptionHandler ioManagerCapabilitiesChanged killThread labelThread mkWeakThreadId "
 "myThreadId newStablePtrPrimMVar numCapabilities numSparks registerDelay reportError "
 "reportHeapOverflow reportStackOverflow runHandlers runSparks setAllocationCounter setHandler "
 "setNumCapabilities setUncaughtExceptionHandler threadCapability threadDelay threadStatus "
 "threadWaitRead threadWaitReadSTM threadWaitWrite threadWaitWriteSTM throwTo unsafeIOToSTM "
 "withMVar"},
{"GHC.Conc.Sync",
 "BlockReason BlockedOnBlackHole BlockedOnException BlockedOnForeignCall BlockedOnIOCompletion "
 "BlockedOnMVar BlockedOnOther BlockedOnSTM PrimMVar ThreadBlocked ThreadDied ThreadFinished "
 "ThreadId ThreadRunning ThreadStatus childHandler disableAllocationLimit enableAllocationLimit "
 "forkIO forkIOWithUnmask forkOn forkOnWithUnmask getAllocationCounter getNumCapabilities "
 "getNumProcessors getUncaughtExceptionHandler killThread labelThread mkWeakThreadId modifyMVar_ "
 "myThreadId newStablePtrPrimMVar numCapabilities numSparks reportError reportHeapOverflow "
 "reportStackOverflow runSparks setAllocationCounter setNumCapabilities "
 "setUncaughtExceptionHandler sharedCAF showThreadId threadCapability threadStatus throwTo "
 "unsafeIOToSTM withMVar"},
{"GHC.Enum",
 "fromEnumError predError succError toEnumError"},
{"GHC.Err",
 "absentErr"},
{"GHC.Exception",
 "ErrorCallWithLocation divZeroException errorCallWithCallStackException overflowException "
 "prettyCallStackLines ratioZeroDenomException showCCSStack underflowException"},
{"GHC.Exception.Type",
 "divZeroException overflowException ratioZeroDenomException underflowException"},
{"GHC.Exts",
 "# BCO DoubleElemRep FUN FloatElemRep ForceSpecConstr FunPtr INT64 Int16ElemRep Int16Rep "
 "Int32ElemRep Int32Rep Int64ElemRep Int64Rep Int8ElemRep Int8Rep NoSpecConstr "
 "SpecConstrAnnotation Vec16 Vec2 Vec32 Vec4 Vec64 Vec8 VecCount VecElem VecRep WORD64 "
 "Word16ElemRep Word16Rep Word32ElemRep Word32Rep Word64ElemRep Word64Rep Word8ElemRep Word8Rep "
 "breakpoint breakpointCond currentCallStack magicDict traceEvent"},
{"GHC.Float",
 "# FFExponent FFFixed FFFormat FFGeneric acosDouble acosFloat acoshDouble acoshFloat asinDouble "
 "asinFloat asinhDouble asinhFloat atanDouble atanFloat atanhDouble atanhFloat clamp cosDouble "
 "cosFloat coshDouble coshFloat divideDouble divideFloat eqDouble eqFloat expDouble expFloat "
 "expm1Double expm1Float expt expts expts10 fabsDouble fabsFloat formatRealFloat "
 "formatRealFloatAlt fromRat' fromRat'' geDouble geFloat gtDouble gtFloat isDoubleDenormalized "
 "isDoubleFinite isDoubleInfinite isDoubleNaN isDoubleNegativeZero isFloatDenormalized "
 "isFloatFinite isFloatInfinite isFloatNaN isFloatNegativeZero leDouble leFloat log1mexpOrd "
 "log1pDouble log1pFloat logDouble logFloat ltDouble ltFloat maxExpt maxExpt10 minExpt "
 "minusDouble minusFloat negateDouble negateFloat plusDouble plusFloat powerDouble powerFloat "
 "rationalToDouble rationalToFloat roundTo showSignedFloat sinDouble sinFloat sinhDouble "
 "sinhFloat sqrtDouble sqrtFloat stgDoubleToWord64 stgFloatToWord32 stgWord32ToFloat "
 "stgWord64ToDouble tanDouble tanFloat tanhDouble tanhFloat timesDouble timesFloat word2Double "
 "word2Float"},
{"GHC.ForeignPtr",
 "CFinalizers FinalPtr FinalizerEnvPtr FinalizerPtr Finalizers ForeignPtrContents "
 "HaskellFinalizers MallocPtr NoFinalizers PlainForeignPtr PlainPtr addForeignPtrConcFinalizer "
 "addForeignPtrFinalizer addForeignPtrFinalizerEnv finalizeForeignPtr "
 "mallocForeignPtrAlignedBytes mallocPlainForeignPtr mallocPlainForeignPtrAlignedBytes "
 "newConcForeignPtr"},
{"GHC.IO",
 "MaskedInterruptible MaskedUninterruptible MaskingState Unmasked catchAny catchException "
 "getMaskingState interruptible liftIO mkUserError mplusIO noDuplicate uninterruptibleMask "
 "uninterruptibleMask_ unsafeDupableInterleaveIO unsafeUnmask"},
{"GHC.IO.Exception",
 "AllocationLimitExceeded ArrayException AssertionFailed AsyncException BlockedIndefinitelyOnMVar "
 "BlockedIndefinitelyOnSTM CompactionFailed Deadlock FixIOException HardwareFault HeapOverflow "
 "IndexOutOfBounds Interrupted ProtocolError SomeAsyncException StackOverflow SystemError "
 "ThreadKilled TimeExpired UndefinedElement UnsatisfiedConstraints UnsupportedOperation "
 "UserInterrupt allocationLimitExceeded assertError asyncExceptionFromException "
 "asyncExceptionToException blockedIndefinitelyOnMVar blockedIndefinitelyOnSTM "
 "cannotCompactFunction cannotCompactMutable cannotCompactPinned heapOverflow ioe_errno "
 "ioe_handle stackOverflow unsupportedOperation untangle"},
{"GHC.IO.Handle",
 "AbsoluteSeek CRLF ExclusiveLock HandlePosition HandlePosn LF LockMode Newline NewlineMode "
 "RelativeSeek SeekFromEnd SeekMode SharedLock hClose_help hDuplicate hDuplicateTo hFileSize "
 "hFlushAll hGetBuf hGetBufNonBlocking hGetChar hGetContents hGetContents' hGetEcho hGetEncoding "
 "hGetLine hGetPosn hIsClosed hIsEOF hIsOpen hIsReadable hIsSeekable hIsTerminalDevice "
 "hIsWritable hLock hLookAhead hPutBuf hPutBufNonBlocking hPutChar hPutStr hSeek hSetBinaryMode "
 "hSetEcho hSetEncoding hSetFileSize hSetNewlineMode hSetPosn hShow hTell hTryLock hWaitForInput "
 "inputNL isEOF mkDuplexHandle mkFileHandle nativeNewline nativeNewlineMode noNewlineTranslation "
 "outputNL universalNewlineMode"},
{"GHC.IO.Unsafe",
 "noDuplicate unsafeDupableInterleaveIO"},
{"GHC.IORef",
 "atomicModifyIORef'_ atomicModifyIORef2 atomicModifyIORef2Lazy atomicModifyIORefLazy_ "
 "atomicModifyIORefP atomicSwapIORef"},
{"GHC.Int",
 "# eqInt eqInt16 eqInt32 eqInt64 eqInt8 geInt geInt16 geInt32 geInt64 geInt8 gtInt gtInt16 "
 "gtInt32 gtInt64 gtInt8 leInt leInt16 leInt32 leInt64 leInt8 ltInt ltInt16 ltInt32 ltInt64 "
 "ltInt8 neInt neInt16 neInt32 neInt64 neInt8"},
{"GHC.Integer",
 "# absInteger andInteger bitInteger compareInteger complementInteger decodeDoubleInteger "
 "divInteger divModInteger doubleFromInteger encodeDoubleInteger encodeFloatInteger eqInteger "
 "floatFromInteger geInteger gtInteger hashInteger integerToInt integerToWord leInteger ltInteger "
 "minusInteger modInteger negateInteger neqInteger orInteger plusInteger popCountInteger "
 "quotInteger quotRemInteger remInteger shiftLInteger shiftRInteger signumInteger smallInteger "
 "testBitInteger timesInteger wordToInteger xorInteger"},
{"GHC.Ix",
 "unsafeRangeSize"},
{"GHC.MVar",
 "addMVarFinalizer"},
{"GHC.Magic",
 "#"},
{"GHC.Natural",
 "# BigNat andNatural bitNatural gcdNatural isValidNatural lcmNatural minusNatural mkNatural "
 "naturalToWord naturalToWordMaybe negateNatural orNatural plusNatural popCountNatural "
 "powModNatural quotNatural quotRemNatural remNatural shiftLNatural shiftRNatural signumNatural "
 "testBitNatural timesNatural unBigNat wordToNatural xorNatural"},
{"GHC.Num",
 "# IN IP IS NB NS integerAbs integerAdd integerAnd integerBit integerCheck integerCompare "
 "integerCompare' integerComplement integerDiv integerDivMod integerEncodeDouble integerEq "
 "integerFromAddr integerFromByteArray integerFromInt integerFromNatural integerFromWord "
 "integerFromWordList integerGcd integerGcde integerGe integerGt integerIsNegative integerIsOne "
 "integerIsZero integerLcm integerLe integerLog2 integerLogBase integerLogBaseWord integerLt "
 "integerMod integerMul integerNe integerNegate integerOne integerOr integerQuot integerQuotRem "
 "integerRem integerShiftL integerShiftR integerSignum integerSqr integerSub integerTestBit "
 "integerToAddr integerToInt integerToMutableByteArray integerToNatural integerToNaturalClamp "
 "integerToNaturalThrow integerToWord integerXor integerZero naturalAdd naturalAnd naturalAndNot "
 "naturalBit naturalCheck naturalCompare naturalEq naturalFromAddr naturalFromWord "
 "naturalFromWordList naturalGcd naturalGe naturalGt naturalIsOne naturalIsZero naturalLcm "
 "naturalLe naturalLog2 naturalLogBase naturalLogBaseWord naturalLt naturalMul naturalNe "
 "naturalNegate naturalOne naturalOr naturalPopCount naturalPowMod naturalQuot naturalQuotRem "
 "naturalRem naturalShiftL naturalShiftR naturalSignum naturalSqr naturalSub naturalSubThrow "
 "naturalSubUnsafe naturalTestBit naturalToAddr naturalToWord naturalToWordClamp naturalXor "
 "naturalZero quotRemInteger"},
{"GHC.Num.Integer",
 "# IN IP IS integerAbs integerAdd integerAnd integerBit integerCheck integerCompare "
 "integerCompare' integerComplement integerDiv integerDivMod integerEncodeDouble integerEq "
 "integerFromAddr integerFromByteArray integerFromInt integerFromNatural integerFromWord "
 "integerFromWordList integerGcd integerGcde integerGe integerGt integerIsNegative integerIsOne "
 "integerIsZero integerLcm integerLe integerLog2 integerLogBase integerLogBaseWord integerLt "
 "integerMod integerMul integerNe integerNegate integerOne integerOr integerQuot integerQuotRem "
 "integerRem integerShiftL integerShiftR integerSignum integerSqr integerSub integerTestBit "
 "integerToAddr integerToInt integerToMutableByteArray integerToNatural integerToNaturalClamp "
 "integerToNaturalThrow integerToWord integerXor integerZero"},
{"GHC.Num.Natural",
 "# NB NS naturalAdd naturalAnd naturalAndNot naturalBit naturalCheck naturalCompare naturalEq "
 "naturalFromAddr naturalFromWord naturalFromWordList naturalGcd naturalGe naturalGt naturalIsOne "
 "naturalIsZero naturalLcm naturalLe naturalLog2 naturalLogBase naturalLogBaseWord naturalLt "
 "naturalMul naturalNe naturalNegate naturalOne naturalOr naturalPopCount naturalPowMod "
 "naturalQuot naturalQuotRem naturalRem naturalShiftL naturalShiftR naturalSignum naturalSqr "
 "naturalSub naturalSubThrow naturalSubUnsafe naturalTestBit naturalToAddr naturalToWord "
 "naturalToWordClamp naturalXor naturalZero"},
{"GHC.Prim",
 "# BCO FUN magicDict"},
{"GHC.Ptr",
 "FunPtr castFunPtr castFunPtrToPtr castPtrToFunPtr nullFunPtr"},
{"GHC.Read",
 "readFieldHash readNumber"},
{"GHC.Real",
 "^%^ ^^%^^ integralEnumFrom integralEnumFromThen integralEnumFromThenTo integralEnumFromTo "
 "naturalFromInt numericEnumFrom numericEnumFromThen numericEnumFromThenTo numericEnumFromTo "
 "showSigned"},
{"GHC.ST",
 "STret liftST"},
{"GHC.Show",
 "asciiTab protectEsc showMultiLineString"},
{"GHC.Stack",
 "CostCentre CostCentreStack ccLabel ccModule ccSrcSpan ccsCC ccsParent ccsToStrings clearCCS "
 "getCCSOf getCurrentCCS renderStack whoCreated"},
{"GHC.Stack.Types",
 "EmptyCallStack FreezeCallStack PushCallStack"},
{"GHC.TypeLits",
 "natVal' symbolVal'"},
{"GHC.TypeNats",
 "natVal'"},
{"GHC.Types",
 "DoubleElemRep FloatElemRep Int16ElemRep Int16Rep Int32ElemRep Int32Rep Int64ElemRep Int64Rep "
 "Int8ElemRep Int8Rep KindBndr KindRep KindRepApp KindRepFun KindRepTYPE KindRepTyConApp "
 "KindRepTypeLitD KindRepTypeLitS KindRepVar Many Module MultMul Multiplicity One TrName TrNameD "
 "TrNameS TyCon TypeLitNat TypeLitSort TypeLitSymbol Vec16 Vec2 Vec32 Vec4 Vec64 Vec8 VecCount "
 "VecElem VecRep Word16ElemRep Word16Rep Word32ElemRep Word32Rep Word64ElemRep Word64Rep "
 "Word8ElemRep Word8Rep"},
{"GHC.Unicode",
 "unicodeVersion wgencat"},
{"GHC.Word",
 "# eqWord eqWord16 eqWord32 eqWord64 eqWord8 geWord geWord16 geWord32 geWord64 geWord8 gtWord "
 "gtWord16 gtWord32 gtWord64 gtWord8 leWord leWord16 leWord32 leWord64 leWord8 ltWord ltWord16 "
 "ltWord32 ltWord64 ltWord8 neWord neWord16 neWord32 neWord64 neWord8"},
{"Language.Haskell.TH",
 ".."},
{"Language.Haskell.TH.Syntax",
 ".."},
{"Numeric",
 "showHFloat"},
{"System.Environment",
 "getExecutablePath setEnv unsetEnv"},
{"System.IO",
 "AbsoluteSeek CRLF HandlePosn LF Newline NewlineMode RelativeSeek SeekFromEnd SeekMode hFileSize "
 "hGetBuf hGetBufNonBlocking hGetBufSome hGetEcho hGetEncoding hGetPosn hIsSeekable hPutBuf "
 "hPutBufNonBlocking hReady hSeek hSetFileSize hSetNewlineMode hSetPosn hShow hTell hWaitForInput "
 "inputNL latin1 localeEncoding mkTextEncoding nativeNewline nativeNewlineMode "
 "noNewlineTranslation openBinaryTempFile openBinaryTempFileWithDefaultPermissions openTempFile "
 "openTempFileWithDefaultPermissions outputNL universalNewlineMode utf16 utf16be utf16le utf32 "
 "utf32be utf32le utf8_bom"},
{"System.IO.Error",
 "annotateIOError ioeGetHandle ioeSetHandle isAlreadyExistsErrorType isAlreadyInUseErrorType "
 "isDoesNotExistErrorType isEOFErrorType isFullErrorType isIllegalOperationErrorType "
 "isPermissionErrorType isResourceVanishedErrorType isUserErrorType"},
{"System.IO.Unsafe",
 "unsafeFixIO"},
{"Text.PrettyPrint.HughesPJ",
 "first reduceDoc"},
{"Text.Printf",
 "FormatParse ModifierParser fpChar fpModifiers fpRest parseFormat"},
{"Text.Read.Lex",
 "lexChar numberToFixed numberToRangedRational"},
{"Type.Reflection",
 "App Con Con' Fun Module moduleName modulePackage rnfModule tyConPackage typeRepKind"},
{"Unsafe.Coerce",
 "# UnsafeEquality UnsafeRefl unsafeCoerceAddr unsafeCoerceUnlifted unsafeEqualityProof"},
{"System.Random",
 "Finite Uniform UniformRange genByteString genRange genShortByteString genWord16 genWord32 "
 "genWord32R genWord64R genWord8 initStdGen next uniform uniformR"},
