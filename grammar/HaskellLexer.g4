// Haskell's lexemes. ANTLR builds a lexer's automaton while it runs, so every rule here costs
// start-up time: keywords and reserved operators are left to src/syntax/scanner.cpp, which tells
// them from other names by a table.
//
// For the same reason, characters that no rule tells apart all arrive as one of them, and so do
// those beyond ASCII. A rule that singles out a new character needs it in src/syntax/lexer.cpp.
lexer grammar HaskellLexer;

tokens {
  // Keywords. Those of the last two lines are keywords only in some places.
  CASE, CLASS, DATA, DEFAULT, DERIVING, DO, ELSE, FOREIGN, IF, IMPORT, IN, INFIX, INFIXL, INFIXR,
  INSTANCE, LET, MODULE, NEWTYPE, OF, THEN, TYPE, WHERE, WILDCARD,
  AS, FORALL, HIDING, LAMBDA_CASE, MULTI_WAY_IF, QUALIFIED, SAFE, STOCK,
  ANYCLASS, FAMILY, MDO, PATTERN, REC, ROLE, VIA,

  // Reserved operators. BANG, TILDE and TYPE_AT stand directly before their operand: `f !x`.
  ARROW, AT, BACKSLASH, BAR, DOTDOT, DOUBLE_ARROW, DOUBLE_COLON, EQUALS, LEFT_ARROW, MINUS,
  BANG, TILDE, TYPE_AT,

  // Under their extensions: `'`, `?name`, `#name`, `(#` and `#)`.
  TICK, IMPLICIT, LABEL, LPAREN_HASH, RPAREN_HASH,

  // A lexeme of an extension that pragmasim lacks, or a whole quotation. It is read as an atom.
  UNSUPPORTED,

  // `{-# NAME` and `#-}`; the `[` of a phase, and `forall` inside RULES, where it is a keyword.
  NAMING_PRAGMA, OVERLAP_PRAGMA, RULES_PRAGMA, SPECIALISE_PRAGMA, UNROLL_PRAGMA, PRAGMA_END,
  PHASE_OPEN, RULE_FORALL, SOURCE_PRAGMA,

  // See Note [Layout] in src/syntax/layout.h.
  OPEN, CLOSE, END, END_OF_FILE,

  // A whole comment, and what the parser never accepts.
  COMMENT, UNCLOSED_COMMENT, UNCLOSED_PRAGMA
}

NEWLINE      : '\n' ;
BLANKS       : ' '+ ;
LINE_COMMENT : '--' '-'* (NotSymbol ~'\n'*)? ;
COMMENT_OPEN : '{-' ;

LPAREN    : '(' ;
RPAREN    : ')' ;
LBRACKET  : '[' ;
RBRACKET  : ']' ;
LBRACE    : '{' ;
RBRACE    : '}' ;
COMMA     : ',' ;
SEMI      : ';' ;
BACKQUOTE : '`' ;

VARID  : Qualifier* [a-z_] Letter* ;
CONID  : Qualifier* [A-Z] Letter* ;
CONSYM : Qualifier* ':' Symbol* ;
VARSYM : Qualifier* Symbol+ ;

INTEGER
  : Decimal
  | '0' [xX] ('_'* [0-9a-fA-F])+
  | '0' [oO] ('_'* [0-7])+
  | '0' [bB] ('_'* [01])+
  ;
FLOAT : Decimal ('.' Decimal Exponent? | Exponent) ;

CHAR            : '\'' (~['\\\n] | Escape [a-zA-Z0-9]*) '\'' ;
STRING          : '"' StringPart* '"' ;
UNCLOSED_STRING : '"' StringPart* ;
STRAY           : . ;

// U+0001 stands for the accents and digits beyond ASCII, which cannot start a name.
fragment Letter    : [A-Za-z0-9_'\u0001] ;
fragment Symbol    : [!#$%&*+./<=>?@\\^|~:-] ;
fragment NotSymbol : ~[!#$%&*+./<=>?@\\^|~:\n-] ;

fragment Qualifier  : [A-Z] Letter* '.' ;
fragment Decimal    : [0-9] ('_'* [0-9])* ;
fragment Exponent   : '_'* [eE] [+-]? Decimal ;
fragment Escape     : '\\' ('^' ~'\n' | ~[^ \n]) ;
fragment StringPart : ~["\\\n] | Escape | '\\' [ \n]+ '\\' ;

// After COMMENT_OPEN. A pragma is a comment here: the scanner reads the inside of those it knows.
mode Comment;

NESTED_OPEN   : '{-' ;
COMMENT_CLOSE : '-}' ;
COMMENT_TEXT  : ~[{-]+ | . ;
