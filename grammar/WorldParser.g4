// GPSS World and its extensions: the operands of one line, a line of points, or one PLUS procedure.
//
// A line is `[number] [label] VERB [mode] [operands] [comment]`. Telling its fields apart takes the table of verbs, so
// compiler/syntax/world_fields.cpp does that, and the parser starts at the operands.
parser grammar WorldParser;

options { tokenVocab = GpssLexer; }

operands     : (first=expression update=(PLUS | MINUS)?)? later+=laterOperand* EOF ;
laterOperand : COMMA value=expression? ;

points     : SLASH? pairs+=point (SLASH pairs+=point)* SLASH? EOF ;
point      : x=coordinate COMMA y=coordinate ;
coordinate : sign=(PLUS | MINUS)? value=primary ;

procedure
  : kind=(KW_PROCEDURE | KW_EXPERIMENT) name=NAME LEFT_PAREN (parameters+=NAME (COMMA parameters+=NAME)*)? RIGHT_PAREN
    body=statement EOF
  ;

// The reader supplies the `;` where none follows END, or where a label stands last before END.
statement
  : keyword=KW_BEGIN inner+=statement* KW_END SEMICOLON
  | keyword=KW_IF value=expression KW_THEN inner+=statement (KW_ELSE inner+=statement)?
  | keyword=KW_WHILE value=expression KW_DO inner+=statement
  | keyword=KW_GOTO name=NAME SEMICOLON
  | keyword=KW_RETURN value=expression? SEMICOLON
  | keyword=KW_TEMPORARY KW_MATRIX? temporaries+=temporary (COMMA temporaries+=temporary)* SEMICOLON
  | name=NAME keyword=COLON inner+=statement
  | target=primary (EQUAL value=expression)? SEMICOLON
  | keyword=SEMICOLON
  ;
temporary : name=NAME (LEFT_BRACKET dimensions=arguments RIGHT_BRACKET)? ;

// From the tightest operator to the loosest.
expression
  : value=primary
  | op=(MINUS | PLUS | NOT) right=expression
  | <assoc=right> left=expression op=POWER right=expression
  | left=expression op=(HASH | STAR | SLASH | BACKSLASH) right=expression
  | left=expression op=AT right=expression
  | left=expression op=(PLUS | MINUS) right=expression
  | left=expression op=(LESS | LESS_EQUAL | GREATER | GREATER_EQUAL) right=expression
  | left=expression op=(EQUAL | NOT_EQUAL) right=expression
  | left=expression op=(AMPERSAND | AND) right=expression
  | left=expression op=OR right=expression
  ;

primary
  : literal=(INTEGER | REAL | STRING)
  | name=NAME open=LEFT_PAREN list=arguments? RIGHT_PAREN
  | name=NAME open=LEFT_BRACKET list=arguments RIGHT_BRACKET
  | name=NAME
  | name=CLASS (DOLLAR entity=(NAME | INTEGER) | through=indirect) (open=LEFT_PAREN list=arguments RIGHT_PAREN)?
  | through=indirect
  | LEFT_PAREN inner=expression RIGHT_PAREN
  ;
indirect  : STAR DOLLAR? parameter=(NAME | INTEGER) ;
arguments : values+=expression (COMMA values+=expression)* ;
