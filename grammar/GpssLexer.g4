// The words and signs of every dialect.
//
// The scanner shows this lexer folded text: ASCII letters in upper case, every other letter as `z`, and a word
// processor's blanks and dashes as plain ones. Comments are skipped by the readers, since where one starts depends on
// the dialect and on the statement. TokenKind in compiler/syntax/token.h lists the tokens in this order.
lexer grammar GpssLexer;

// Types that a reader gives to a name or a sign, only where it can have that meaning.
tokens {
  CLASS, KW_PROCEDURE, KW_EXPERIMENT, KW_BEGIN, KW_END, KW_TEMPORARY, KW_MATRIX, KW_IF, KW_THEN, KW_ELSE, KW_WHILE,
  KW_DO, KW_GOTO, KW_RETURN, TYPE_SUFFIX, THIS_BLOCK, GETS
}

NAME    : LETTER (LETTER | DIGIT | '_')* ;
INTEGER : DIGIT+ ;
REAL    : (DIGIT+ '.' DIGIT* | '.' DIGIT+) EXPONENT? | DIGIT+ EXPONENT ;
STRING  : '"' (~["\n] | '""')* '"' | CURLY_QUOTE ~["\n\u201C\u201D\u201E]* (CURLY_QUOTE | '"') ;

POWER         : '^' ;
HASH          : '#' ;
STAR          : '*' ;
SLASH         : '/' ;
BACKSLASH     : '\\' ;
AT            : '@' ;
PLUS          : '+' ;
MINUS         : '-' ;
LESS          : '<' | APOSTROPHE 'L' APOSTROPHE ;
LESS_EQUAL    : '<=' | APOSTROPHE 'LE' APOSTROPHE ;
GREATER       : '>' | APOSTROPHE 'G' APOSTROPHE ;
GREATER_EQUAL : '>=' | APOSTROPHE 'GE' APOSTROPHE ;
EQUAL         : '=' | APOSTROPHE 'E' APOSTROPHE ;
NOT_EQUAL     : '!=' | '/=' | APOSTROPHE 'NE' APOSTROPHE ;
AMPERSAND     : '&' ;
AND           : APOSTROPHE 'AND' APOSTROPHE ;
OR            : '|' | APOSTROPHE 'OR' APOSTROPHE ;
JOIN          : '||' ;
NOT           : '~' | APOSTROPHE 'NOT' APOSTROPHE ;

// A string of GPSS/H. Its reader joins the two halves of `'it''s'`; here that would swallow `'AND''NOT'`.
QUOTED : '\'' ~['\n]* '\'' | [\u2018\u2019] ~['\n\u2018\u2019]* APOSTROPHE ;

LEFT_PAREN    : '(' ;
RIGHT_PAREN   : ')' ;
LEFT_BRACKET  : '[' ;
RIGHT_BRACKET : ']' ;
COMMA         : ',' ;
DOLLAR        : '$' ;
COLON         : ':' ;
SEMICOLON     : ';' ;
COMMENT_START : '/*' ;
LINE_END      : '\n' ;

UNCLOSED_STRING : '"' (~["\n] | '""')* ;
BLANK           : ' '+ -> skip ;
UNKNOWN         : . ;

fragment LETTER      : [A-Zz] ;
fragment DIGIT       : [0-9] ;
fragment EXPONENT    : 'E' [+\-]? DIGIT+ ;
fragment APOSTROPHE  : ['\u2018\u2019] ;
fragment CURLY_QUOTE : [\u201C\u201D\u201E] ;
