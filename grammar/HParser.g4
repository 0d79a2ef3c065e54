// GPSS/H, GPSS V and GPSS/360: the operand field of one statement, or a line of points.
//
// Columns and blanks decide where that field is (compiler/syntax/h_fields.cpp), and a few signs take their token types
// from what stands beside them (compiler/syntax/h_tokens.cpp).
parser grammar HParser;

options { tokenVocab = GpssLexer; }

// Blocks, definitions and commands. STORAGE and INITIAL give each item between their slashes to this rule.
operands     : (first=expression update=(PLUS | MINUS)?)? later+=laterOperand* EOF ;
laterOperand : COMMA value=expression? ;

points     : pairs+=point (SLASH pairs+=point)* SLASH? EOF ;
point      : x=coordinate COMMA y=coordinate ;
coordinate : sign=(PLUS | MINUS)? value=primary ;

// LET, DO and the lists of PUTPIC and GETLIST, where parentheses around a list arrive as brackets.
entries : list+=entry (COMMA list+=entry)* EOF ;
entry
  : LEFT_BRACKET list+=entry (COMMA list+=entry)* RIGHT_BRACKET
  | value=expression (GETS given=expression)?
  ;

// From the tightest operator to the loosest.
expression
  : value=primary suffix=TYPE_SUFFIX?
  | op=(MINUS | PLUS) right=expression
  | <assoc=right> left=expression op=POWER right=expression
  | left=expression op=(STAR | SLASH | AT) right=expression
  | left=expression op=(PLUS | MINUS) right=expression
  | left=expression op=JOIN right=expression
  | left=expression op=(LESS | LESS_EQUAL | GREATER | GREATER_EQUAL | EQUAL | NOT_EQUAL) right=expression
  | op=NOT right=expression
  | left=expression op=AND right=expression
  | left=expression op=OR right=expression
  ;

primary
  : literal=(INTEGER | REAL | STRING | QUOTED | THIS_BLOCK)
  | AMPERSAND variable=NAME (LEFT_PAREN list=arguments RIGHT_PAREN)?
  | name=NAME (LEFT_PAREN list=arguments RIGHT_PAREN)?
  | name=CLASS (DOLLAR entity=(NAME | INTEGER) | through=indirect) (LEFT_PAREN list=arguments RIGHT_PAREN)?
  | through=indirect
  | LEFT_PAREN inner=expression RIGHT_PAREN
  ;
indirect  : STAR DOLLAR? parameter=(NAME | INTEGER) ;
arguments : values+=expression (COMMA values+=expression)* ;
