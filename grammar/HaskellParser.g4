// Haskell's syntax, shaped so that one token decides every choice: ANTLR's adaptive prediction
// takes seconds on deeply nested programs. To that end the grammar accepts more than Haskell does,
// and src/syntax/build_*.cpp sort out the rest, with better messages than a parser has:
//
// - Patterns and the left sides of equations are read as expressions.
// - Operators are a flat list, whose last operand may be missing, as it is in a section.
// - Contexts, constructors and the heads of declarations are read as types.
//
// OPEN, SEMI and CLOSE come from layout or from braces. END is never in the input and always
// matches: it follows what reaches as far to the right as it can. See src/syntax/layout.h.
//
// The parser keeps only what has a label. After a change, check that the generated parser still
// has no `adaptivePredict`; the test `grammar_needs_one_token` does.
parser grammar HaskellParser;

options { tokenVocab = HaskellLexer; }

// Modules. The header and then each topDeclaration is parsed, converted and freed by itself.

header : MODULE moduleName=CONID exports=entityList? WHERE ;

topDeclaration
  : ( asImport=importDeclaration
    | asData=dataDeclaration
    | asSynonym=synonymDeclaration
    | asClass=classDeclaration
    | asInstance=instanceDeclaration
    | asDefault=defaultDeclaration
    | asForeign=foreignDeclaration
    | asPattern=patternSynonym
    | asRules=rulesPragma
    | asValue=declaration
    ) END
  ;

importDeclaration
  : IMPORT source=SOURCE_PRAGMA? SAFE? before=QUALIFIED? package=STRING? moduleName=CONID after=QUALIFIED?
    (AS alias=CONID)? (hiding=HIDING? entities=entityList)?
  ;

entityList : LPAREN entities+=entity? (COMMA entities+=entity?)* RPAREN ;

entity
  : MODULE moduleName=CONID
  | space=(TYPE | PATTERN)? entry=name (LPAREN (members+=member (COMMA members+=member)*)? RPAREN)?
  ;

member : DOTDOT | TYPE? entry=name ;

name : token=(VARID | FORALL | CONID) | LPAREN token=(VARSYM | CONSYM | MINUS) RPAREN ;

// Declarations of types

// Also a data family, or an instance of one.
dataDeclaration
  : (DATA | NEWTYPE) sort=(FAMILY | INSTANCE)? head=kindedType
    (EQUALS constructors+=constructor (BAR constructors+=constructor)* | gadt=gadtConstructors)?
    derivings+=derivingClause*
  ;

constructor
  : quantified=quantifier? first=typeApplication (DOUBLE_ARROW afterContext=typeApplication)?
  ;

gadtConstructors : WHERE OPEN items+=fieldDeclaration? (SEMI items+=fieldDeclaration?)* CLOSE ;

// A field of a record, or a constructor in GADT syntax.
fieldDeclaration : names+=name (COMMA names+=name)* DOUBLE_COLON fieldType=type ;

derivingClause
  : DERIVING strategy=(STOCK | NEWTYPE | ANYCLASS)? classes=typeAtom (VIA via=kindedType)?
  ;

// All that starts with `type`: a synonym, a family, an instance of one, a kind signature, roles.
synonymDeclaration
  : TYPE sort=(FAMILY | INSTANCE | ROLE)? head=kindedType
    (EQUALS definition=kindedType (BAR injectivity=dependency)?)? closed=equations?
  ;

equations : WHERE OPEN items+=equation? (SEMI items+=equation?)* CLOSE ;

equation : left=type EQUALS right=kindedType ;

classDeclaration
  : CLASS head=type (BAR dependencies+=dependency (COMMA dependencies+=dependency)*)?
    (WHERE body=classBody)?
  ;

dependency : from+=VARID* ARROW to+=VARID* ;

instanceDeclaration
  : (DERIVING (strategy=(STOCK | NEWTYPE | ANYCLASS) | VIA via=kindedType)?)? INSTANCE
    (overlap=OVERLAP_PRAGMA PRAGMA_END)? head=type (WHERE body=classBody)?
  ;

classBody : OPEN items+=classItem? (SEMI items+=classItem?)* CLOSE ;

classItem
  : asData=dataDeclaration
  | asSynonym=synonymDeclaration
  | DEFAULT asDefault=declaration
  | asValue=declaration
  ;

defaultDeclaration : DEFAULT LPAREN (types+=type (COMMA types+=type)*)? RPAREN ;

// The last of the words is the name. The others are the convention, the safety and the C name.
foreignDeclaration
  : FOREIGN direction=(IMPORT | VARID) (STRING | words+=name)+ DOUBLE_COLON itemType=type
  ;

// Types

type
  : quantified=quantifier rest=type
  | implicit=IMPLICIT DOUBLE_COLON rest=type
  | first=typeApplication (arrow=(ARROW | DOUBLE_ARROW) rest=type)?
  ;

kindedType : body=type (DOUBLE_COLON kind=type)? ;

quantifier : (FORALL | RULE_FORALL) binders+=typeBinder* dot=(VARSYM | ARROW) ;

typeBinder
  : variable=VARID
  | LPAREN variable=VARID DOUBLE_COLON kind=type RPAREN
  | LBRACE variable=VARID (DOUBLE_COLON kind=type)? RBRACE
  ;

typeApplication : atoms+=typeAtom+ ;

typeAtom
  : token=(VARID | CONID | WILDCARD | INTEGER | STRING | CHAR | UNSUPPORTED)
  | infix=anyOp
  | (BANG | TILDE | TICK | TYPE_AT) marked=typeAtom
  | LBRACKET (items+=kindedType (COMMA items+=kindedType)*)? RBRACKET
  | LPAREN (token=ARROW | commas+=COMMA+ | items+=kindedType (COMMA items+=kindedType)*)? RPAREN
  | LPAREN_HASH
    (commas+=COMMA+ | items+=kindedType (separators+=(COMMA | BAR) items+=kindedType)*)?
    RPAREN_HASH
  | LBRACE (fields+=fieldDeclaration (COMMA fields+=fieldDeclaration)*)? RBRACE
  ;

// Declarations of values

declarations : OPEN items+=declaration? (SEMI items+=declaration?)* CLOSE ;

// A signature is a list of expressions whose last has a type, and no right side.
declaration
  : asFixity=fixityDeclaration
  | asPragma=pragma
  | heads+=expr (COMMA heads+=expr)* rhs=rightSide?
  ;

// Without a definition, it is a signature.
patternSynonym
  : PATTERN heads+=expr (COMMA heads+=expr)*
    (sign=(EQUALS | LEFT_ARROW) definition=expr (WHERE builder=declarations)?)?
  ;

fixityDeclaration
  : (INFIX | INFIXL | INFIXR) precedence=INTEGER? operators+=anyOp (COMMA operators+=anyOp)*
  ;

pragma
  : ( NAMING_PRAGMA phases=phaseControl? ofSynonym=PATTERN? target=name
    | UNROLL_PRAGMA target=name iterations=INTEGER
    | SPECIALISE_PRAGMA
      ( INSTANCE types+=type
      | phases=phaseControl? target=name DOUBLE_COLON types+=type (COMMA types+=type)*
      )
    ) PRAGMA_END
  ;

phaseControl : PHASE_OPEN (before=TILDE phase=INTEGER? | phase=INTEGER) RBRACKET ;

rulesPragma : RULES_PRAGMA rules+=rewriteRule? (SEMI rules+=rewriteRule?)* PRAGMA_END ;

rewriteRule
  : STRING phases=phaseControl? (quantifiers+=ruleQuantifier quantifiers+=ruleQuantifier?)?
    left=expr EQUALS right=expr
  ;

ruleQuantifier : RULE_FORALL binders+=typeBinder* dot=VARSYM ;

// Equations and `case` alternatives share these two.
rightSide : (sign=(EQUALS | ARROW) body=expr | bodies+=guardedBody+) (WHERE bindings=declarations)? ;

guardedBody : BAR guards+=statement (COMMA guards+=statement)* sign=(EQUALS | ARROW) body=expr ;

// Expressions and patterns

expr
  : (atoms+=atom+ | minus=MINUS atoms+=atom*) links+=link* (DOUBLE_COLON annotation=type END)?
  ;

link : infix=anyOp atoms+=atom* ;

anyOp : MINUS | other=op ;

op : token=(VARSYM | CONSYM) | BACKQUOTE token=(VARID | FORALL | CONID) BACKQUOTE ;

atom
  : ( (VARID | FORALL | CONID | WILDCARD | INTEGER | FLOAT | CHAR | STRING | IMPLICIT)
    | (UNSUPPORTED | TICK | LABEL)
    | round=parentheses
    | square=brackets
    | hashed=unboxed
    ) records+=record* (AT inner=atom)?
  | (BANG | TILDE) inner=atom
  | TYPE_AT typeArgument=typeAtom
  | block=compound
  ;

parentheses : LPAREN components+=component (COMMA components+=component)* RPAREN ;

component : section=op? (value=expr (ARROW viewed=item)?)? ;

// `value -> viewed` is a view pattern.
item : value=expr (ARROW viewed=item)? ;

unboxed : LPAREN_HASH items+=item? (separators+=(COMMA | BAR) items+=item?)* RPAREN_HASH ;

brackets
  : LBRACKET
    ( items+=item (COMMA items+=item)*
      ( dots=DOTDOT limit=expr?
      | BAR qualifiers+=statement (separators+=(COMMA | BAR) qualifiers+=statement)*
      )?
    )? RBRACKET
  ;

record : LBRACE (fields+=field (COMMA fields+=field)*)? RBRACE ;

field : DOTDOT | label=name (EQUALS value=item)? ;

compound
  : BACKSLASH (parameters+=atom+ ARROW body=expr END | keyword=LAMBDA_CASE cases=alternatives)
  | LET bindings=declarations (IN body=expr)? END
  | IF subject=expr SEMI? THEN body=expr SEMI? ELSE otherwise=expr END
  | MULTI_WAY_IF OPEN bodies+=guardedBody+ CLOSE
  | CASE subject=expr OF cases=alternatives
  | (DO | MDO | REC) OPEN statements+=statement? (SEMI statements+=statement?)* CLOSE
  ;

alternatives : OPEN items+=alternative? (SEMI items+=alternative?)* CLOSE ;

alternative : pattern=expr rhs=rightSide ;

// A `let` statement is a compound without `in`.
statement : first=expr (LEFT_ARROW source=expr)? ;
