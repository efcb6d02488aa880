// Pascal's tokens. The scanner matches these rules against bytes in lower case, with every
// byte above 127 as 127. What depends on the mode (nested comments, which words are reserved) is
// decided in compiler/syntax/scanner.cpp and reserved_words.cpp.
lexer grammar PascalLexer;

// Derived from other tokens: `<` and `>` around type arguments, `generic` before a routine, and
// the placeholder of a body in the declaration fragment.
tokens { OpenAngle, CloseAngle, GenericRoutine, Body }

// Reserved words, And to Xor.
And: 'and';
Array: 'array';
As: 'as';
Asm: 'asm';
Begin: 'begin';
Bitpacked: 'bitpacked';
Case: 'case';
Class: 'class';
Const: 'const';
Constructor: 'constructor';
Destructor: 'destructor';
Div: 'div';
Do: 'do';
Downto: 'downto';
Else: 'else';
End: 'end';
Except: 'except';
Exports: 'exports';
File: 'file';
Finalization: 'finalization';
Finally: 'finally';
For: 'for';
Function: 'function';
Goto: 'goto';
If: 'if';
Implementation: 'implementation';
In: 'in';
Inherited: 'inherited';
Initialization: 'initialization';
Interface: 'interface' | 'dispinterface';
Is: 'is';
Label: 'label';
Library: 'library';
Mod: 'mod';
Nil: 'nil';
Not: 'not';
Object: 'object';
Of: 'of';
Operator: 'operator';
Or: 'or';
Packed: 'packed';
Procedure: 'procedure';
Program: 'program';
Property: 'property';
Raise: 'raise';
Record: 'record';
Repeat: 'repeat';
ResourceString: 'resourcestring';
Set: 'set';
Shl: 'shl' | '<<';
Shr: 'shr';
Then: 'then';
ThreadVar: 'threadvar';
To: 'to';
Try: 'try';
Type: 'type';
Unit: 'unit';
Until: 'until';
Uses: 'uses';
Var: 'var';
While: 'while';
With: 'with';
Xor: 'xor';

// Keywords only where the parser expects them, and otherwise identifiers: Absolute to Visibility.
// @softKeywords
Absolute: 'absolute';
Abstract: 'abstract';
AccessWord: 'read' | 'write' | 'stored' | 'implements';
At: 'at';
ConstRef: 'constref';
Default: 'default';
DirectiveWord
    : 'assembler' | 'cdecl' | 'compilerproc' | 'cppdecl' | 'dynamic' | 'export' | 'far' | 'final'
    | 'hardfloat' | 'inline' | 'interrupt' | 'iocheck' | 'local' | 'ms_abi_cdecl'
    | 'ms_abi_default' | 'mwpascal' | 'near' | 'noinline' | 'noreturn' | 'nostackframe'
    | 'oldfpccall' | 'overload' | 'override' | 'pascal' | 'register' | 'reintroduce' | 'safecall'
    | 'softfloat' | 'static' | 'stdcall' | 'sysv_abi_cdecl' | 'sysv_abi_default' | 'varargs'
    | 'vectorcall' | 'virtual' | 'winapi';
DirectiveWithValue: 'alias' | 'dispid' | 'enumerator' | 'internproc' | 'message';
External: 'external' | 'weakexternal';
Forward: 'forward';
Generic: 'generic';
Helper: 'helper';
HintWord: 'deprecated' | 'experimental' | 'platform' | 'unimplemented';
Index: 'index';
LinkWord: 'cvar';
NameWord: 'name';
Nested: 'nested';
NoDefault: 'nodefault' | 'readonly' | 'writeonly';
On: 'on';
Otherwise: 'otherwise';
Out: 'out';
Public: 'public';
Sealed: 'sealed';
Specialize: 'specialize';
Strict: 'strict';
Visibility: 'private' | 'protected' | 'published';

Identifier: '&'? [a-z_] [a-z0-9_]*;
Integer: Digits | '$' [0-9a-f]+ | '&' [0-7]+ | '%' [01]+;
Real: Digits ('.' Digits? Exponent? | Exponent);
String: (StringPart | ControlCharacter (StringPart | ControlCharacter)) (StringPart | ControlCharacter)*;
UnclosedString: StringPart* '\'' ~['\r\n]*;
DoubleQuoted: '"' ~["\r\n]* '"';

Assign: ':=';
AssignWith: [-+*/] '=';
AddressOf: '@';
Caret: '^';
Colon: ':';
Comma: ',';
Dot: '.';
DotDot: '..';
Equal: '=';
Greater: '>';
GreaterEqual: '>=';
LeftBracket: '[' | '(.';
LeftParen: '(';
Less: '<';
LessEqual: '<=';
Minus: '-';
NotEqual: '<>';
Plus: '+';
Power: '**';
RightBracket: ']' | '.)';
RightParen: ')';
Semicolon: ';';
Slash: '/';
Star: '*';
SymmetricDifference: '><';

// Where these two end depends on whether comments nest.
BraceComment: '{';
ParenComment: '(*';
LineComment: '//' ~[\r\n]*;
Space: [ \t\r\n\f\u000b\u001a\u0000]+;
Stray: '\u007f'+ | .;

fragment Digits: [0-9]+;
fragment Exponent: 'e' [-+]? Digits;
fragment StringPart: '\'' ~['\r\n]* '\'' | '#' (Digits | '$' [0-9a-f]+ | '&' [0-7]+ | '%' [01]+);
fragment ControlCharacter: '^' [a-z];
