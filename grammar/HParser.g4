// A file of GPSS/H, GPSS V or GPSS/360.
//
// The token source, compiler/syntax/h_source.h, settles what only columns, blanks and tables can:
// - A LABEL starts in column 1 or 2, or ends in a colon. Four letters of an operation are enough.
// - A COMMENT starts at `;`, at a `*` that begins a line, after the blank that ends the operands, or too far right.
// - A `_` joins the operands to those of the next line, and a macro's lines follow each call of it.
// - Every line has its LINE_END, and one that is empty or all comment is left out, which saves time.
parser grammar HParser;

options { tokenVocab = GpssLexer; }

file : line* EOF ;

// A label that stands alone is that of the next statement.
line
  : (LABEL (COLON asStatement=statement? | asStatement=statement) | asStatement=statement | asPoints=points)?
    COMMENT? LINE_END
  ;

statement
  : asBlock=block
  | asDefinition=definition
  | asCommand=command
  | asEquate=equate
  | asSettings=settings
  | asDeclaration=declaration
  | asControl=controlStatement
  | asTransfer=transfer
  | directive
  ;

block      : (BLOCK asMode=modeWord? | MODAL_BLOCK asMode=modeWord) list=operands ;
definition : DEFINITION list=operands ;
command    : COMMAND list=operands ;
modeWord   : word=MODE SEPARATOR? ;

// The verb's table says how many there may be, and what each means.
operands     : (first=expression update=(PLUS | MINUS)?)? later+=laterOperand* ;
laterOperand : COMMA value=expression? ;

// Any number of such lines follow a FUNCTION.
points     : pairs+=point (SLASH pairs+=point)* SLASH? ;
point      : x=coordinate COMMA y=coordinate ;
coordinate : sign=(PLUS | MINUS)? value=primary ;

// EQU and SYN. `3(4)` reserves four numbers from 3 on.
equate : OP_EQU (first=INTEGER open=LEFT_PAREN count=INTEGER RIGHT_PAREN later+=laterOperand* | list=operands) ;

// INITIAL, and STORAGE with no label. The token source supplies the last SEPARATOR.
settings : OP_SETTINGS list+=setting+ ;
setting  : list=operands SEPARATOR ;

// Each is an ampervariable, with its size if it is an array.
declaration
  : (OP_INTEGER | OP_REAL | (OP_CHAR | OP_VCHAR) STAR length=INTEGER)
    variables+=expression (COMMA variables+=expression)*
  ;

// IF and DO pair with their ends as brackets do, also across macros and included files.
controlStatement
  : OP_LET target=expression GETS value=expression
  | OP_DO target=expression GETS value=expression COMMA last=expression (COMMA step=expression)?
  | (OP_IF | OP_ELSEIF) value=expression
  | OP_GOTO label=NAME
  | OP_ENDDO
  | OP_ELSE
  | OP_ENDIF
  | OP_HERE
  ;

// Input and output. PUTPIC's TEXT is the lines of its picture.
transfer
  : OP_FILEDEF path=expression
  | OP_PUTPIC choices+=choice* values=items? COMMENT? TEXT
  | OP_GETLIST choices+=choice* values=items
  ;
// The token source supplies a SEPARATOR that is left out.
choice : key=OPTION GETS value=(NAME | INTEGER) SEPARATOR ;
// The parentheses around a list arrive as brackets. A list may end in a loop, as in `(&A(&I),&I=1,3)`.
items : list+=item (COMMA list+=item)* ;
item  : LEFT_BRACKET inner=items RIGHT_BRACKET | value=expression (GETS first=expression)? ;

// What steers the reading. A macro's name is the label, and nothing after END is read.
directive
  : OP_STARTMACRO COMMENT? TEXT OP_ENDMACRO
  | OP_MACRO TEXT?
  | OP_OPERCOL INTEGER
  | OP_REPORT COMMENT? TEXT (OP_ENDREPORT | OP_END)?
  | OP_END
  | OP_IGNORED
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
