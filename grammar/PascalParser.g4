// Pascal's syntax, for all modes; semantic analysis rejects what a mode lacks. docs/grammar.md
// describes the notation and the constraints that the build checks.
//
// - One token decides every choice, and the first alternative that accepts it has priority.
// - Each rule is a node kind of the tree, unless its name ends in `_`.
// - A label names an accessor of the node's view. The default label is the name of the child's rule.
// - Type names, subranges, enumerations and structured constants are parsed as expressions.
parser grammar PascalParser;

options { tokenVocab = PascalLexer; superClass = ParserBase; }

@header { #include "syntax/parser_base.h" }

file_: (unit | program) EOF;

program: heading=programHeading? uses? declarations+=declaration_* mainBlock Dot;
programHeading: (Program | isLibrary=Library) name=dottedName (LeftParen parameters+=names_ RightParen)? Semicolon;
mainBlock: compound; // @body

unit: Unit name=dottedName hint* Semicolon interfacePart implementationPart unitEnd_ Dot;
interfacePart: Interface uses? declarations+=(dataSection_ | routineHeader)*;
implementationPart: Implementation uses? declarations+=declaration_*;
unitEnd_: mainBlock | initialization? finalization? End;
initialization: Initialization statements_;
finalization: Finalization statements_;

uses: Uses usedUnit (Comma usedUnit)* Semicolon;
usedUnit: name=dottedName (In path=text)?;
dottedName: name (Dot name)*;
names_: name (Comma name)*;
name: Identifier;

// Declarations

declaration_: dataSection_ | labelSection | routine | exports;
dataSection_: constSection | typeSection | varSection | property laterProperty*;
labelSection: Label labels+=(name | number) (Comma labels+=(name | number))* Semicolon;
exports: Exports exported_ (Comma exported_)* Semicolon;
exported_: symbols+=operand_ (Index indices+=expression_)? (NameWord linkNames+=expression_)?;

constSection: (Const | isResourceString=ResourceString) constant+;
constant: name (Colon type_ (Semicolon directive+)?)? Equal value=expression_ hint* Semicolon;

typeSection: Type declarations+=typeDeclaration+;
typeDeclaration: hasGenericKeyword=Generic? name typeParameters? Equal type_ hint* Semicolon (typeTail_+ Semicolon)*;
typeTail_: directive | HintWord hintMessages+=text?;
typeParameters: OpenAngle parameters+=typeParameter ((Comma | Semicolon) parameters+=typeParameter)* CloseAngle;
typeParameter: name (Colon constraint_ (Comma constraint_)*)?;
constraint_
    : hasClassConstraint=Class | hasRecordConstraint=Record | hasConstructorConstraint=Constructor
    | constraintTypes+=operand_;

varSection: (Var | isThreadVar=ThreadVar) variable+;
variable: names_ Colon type_ hint* (absolute | initializers+=initializer)? hint* Semicolon variableTail_*;
variableTail_: (directive+ initializers+=initializer? | external | linkage) Semicolon;
absolute: Absolute target=argument_;
initializer: Equal value=expression_;
hint: (HintWord | Library) message=text?;

// Routines

routineHeader: heading (Semicolon | directive+ Semicolon) (directives_ | externals+=external Semicolon)*;
routine
    : heading (Semicolon | directive+ Semicolon) (directives_ | linkage Semicolon)*
      ((forward | externals+=external) Semicolon directives_* | body=routineBody);
routineBody: declarations+=declaration_* statement=(compound | assembler) Semicolon; // @body
heading
    : hasGenericKeyword=GenericRoutine? hasClassKeyword=Class?
      ((Procedure | isFunction=Function | isConstructor=Constructor | isDestructor=Destructor) name=routineName parameters?
      | isOperator=Operator name=operatorName parameters? resultName=name?) (result | Equal implementingMethod=name)?;
routineName: names+=name typeParameters? (Dot (names+=name typeParameters? | names+=overloadedOperator))*;
operatorName
    : names+=overloadedOperator
    | names+=name typeParameters? (Dot (names+=name typeParameters? | names+=overloadedOperator))*;
overloadedOperator
    : operator=(Assign | Plus | Minus | Star | Slash | Power | Equal | NotEqual | Less | LessEqual | Greater
    | GreaterEqual | SymmetricDifference | Div | Mod | And | Or | Xor | Not | Shl | Shr | In);
result: Colon type_;
parameters: LeftParen (groups+=parameter_ (Semicolon groups+=parameter_)*)? RightParen;
parameter_: parameterGroup | heading;
parameterGroup: (isVar=Var | isConst=Const | isOut=Out | isConstRef=ConstRef)? names_ (Colon type_ initializer?)?;
directives_: (directive | hint | LeftBracket (directive | linkage) (Comma (directive | linkage))* RightBracket)+ Semicolon?;
directive: DirectiveWord | Abstract | DirectiveWithValue Colon? value=bound_;
forward: Forward;
external: External library=bound_? (NameWord linkNames+=bound_ | Index indices+=bound_)*;
linkage: LinkWord | isPublic=Public (NameWord linkName=bound_)?;

// Types

type_
    : (Packed | Bitpacked)? structuredType_ | pointerType | procedureType | distinctType
    | bound_ range?;
structuredType_: arrayType | setType | fileType | recordType | classType;
pointerType: Caret targetType=(bound_ | fileType);
distinctType: Type (baseType=type_ | isHelper=Helper heritage? helperTarget member_* End);
procedureType
    : (Procedure | isFunction=Function) parameters? result? (Of isOfObject=Object | Is isNested=Nested)? directive*;
arrayType
    : Array (LeftBracket dimension ((Comma | Semicolon) dimension)* RightBracket)?
      Of (elementType=type_ | isOfConst=Const);
// With a second type, the bounds of a conformant array.
dimension: indexType=type_ (Colon boundType=type_)?;
setType: Set Of elementType=type_;
fileType: File (Of elementType=type_)?;

recordType: Record (isHelper=Helper heritage? helperTarget)? member_* variantPart? End;
fields: names_ Colon type_ hint* (hasSemicolon=Semicolon (directive+ hasSemicolon=Semicolon?)*)?;
variantPart: Case tagName=type_ (Colon tagType=type_)? Of variant (Semicolon variant?)*; // @optional(tagName, tagType)
variant: caseLabels LeftParen fields* variantPart? RightParen;

classType
    : keyword=(Class | Object | Interface)
      (Of referencedClass=bound_
      | (isAbstract=Abstract | isSealed=Sealed)* isHelper=Helper? heritage? helperTarget? (guid? member_* hasEnd=End)?);
heritage: LeftParen ancestors+=bound_ (Comma ancestors+=bound_)* RightParen;
helperTarget: For type=bound_;
guid: LeftBracket value=expression_ RightBracket;
member_: fields | visibility | memberConstants | memberTypes | fieldSection | classMember | method | property;
memberConstants: (Const | isResourceString=ResourceString) constant*; // @kind(constSection)
memberTypes: Type declarations+=typeDeclaration*; // @kind(typeSection)
visibility: isStrict=Strict? (Visibility | Public);
fieldSection: Var | isThreadVar=ThreadVar;
classMember: Class member=(fieldSection | method | property);
method: heading directive* (Semicolon directives_*)?;
property: Property property_;
// Outside a type, one `property` keyword may introduce several properties.
laterProperty: property_;
property_
    : name parameters=propertyParameters? result? accessor* Semicolon
      ((isDefault=Default | directive | hint) Semicolon)*;
propertyParameters: LeftBracket groups+=parameterGroup (Semicolon groups+=parameterGroup)* RightBracket;
accessor
    : AccessWord values+=expression_ (Comma values+=expression_)*
    | (Index | Default | DirectiveWithValue) values+=expression_ | NoDefault;

// Statements

statements_: statement_ (Semicolon statement_)*;
statement_
    : designator_ (assignment | labeled)? | number labeled | compound | ifStatement | caseStatement
    | whileStatement | repeatStatement | forStatement | withStatement | gotoStatement
    | tryStatement | raiseStatement | assembler | emptyStatement;
assignment: operator=(Assign | AssignWith) value=expression_; // @suffix(target)
labeled: Colon statement_; // @suffix(label)
emptyStatement: ;
compound: Begin statements_ End;
ifStatement: If condition=expression_ Then thenBranch=statement_ (Else elseBranch=statement_)?;
caseStatement: Case selector=expression_ Of arms+=caseArm? (Semicolon arms+=caseArm?)* elsePart? End;
caseArm: caseLabels statement_;
caseLabels: element_ (Comma element_)* Colon;
elsePart: (Else | Otherwise) statements_;
whileStatement: While condition=expression_ Do body=statement_;
repeatStatement: Repeat statements_ Until condition=expression_;
forStatement
    : For variable=designator_
      (Assign initialValue=expression_ (To | isDownto=Downto) finalValue=expression_ | In collection=expression_)
      Do body=statement_;
withStatement: With records+=expression_ (Comma records+=expression_)* Do body=statement_;
gotoStatement: Goto label=(name | number);
tryStatement: Try statements_ (finallyPart | exceptPart) End;
finallyPart: Finally statements_;
exceptPart: Except (handler (Semicolon handler?)* elsePart? | statements_);
handler: On variable=operand_ (Colon type=operand_)? Do body=statement_; // @optional(variable, type)
raiseStatement: Raise (exception=expression_ (At address=expression_ (Comma frame=expression_)?)?)?;
assembler: Asm (LeftBracket registers+=(text (Comma text)*)? RightBracket)?;

// Expressions

expression_: operand_ ((Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual | In | Is | As
    | Plus | Minus | Or | Xor | Star | Slash | Div | Mod | And | Shl | Shr | Power
    | SymmetricDifference) operand_)*; // @operators
// Without comparisons, so that the type in `: T = 1` ends before the `=`.
bound_: operand_ ((Plus | Minus | Or | Xor | Star | Slash | Div | Mod | And | Shl | Shr) operand_)*; // @operators
operand_
    : (name | number | text | parenthesized | list | nil | inherited | specialized) suffix_* | unary;
designator_: (name | parenthesized | inherited | specialized) suffix_* | address;
suffix_: call | index | member | dereference | typeArguments;
unary: operator=(Not | Minus | Plus | AddressOf) operand_;
address: AddressOf operand=designator_;
number: Integer | isReal=Real;
text: String | Caret Identifier;
nil: Nil;
inherited: Inherited name?;
specialized: Specialize name;
// Also an enumeration, and the constant of an array or record.
parenthesized: LeftParen (item_ (Comma item_ | Semicolon item_?)*)? RightParen;
item_: expression_ namedValue?;
namedValue: (Colon | Assign) value=expression_; // @suffix(name)
list: LeftBracket (element_ (Comma element_)*)? RightBracket;
element_: expression_ elementRange?;
elementRange: DotDot upperBound=expression_; // @suffix(lowerBound)
                                             // @kind(range)
range: DotDot upperBound=bound_; // @suffix(lowerBound)
call: LeftParen (argument_ (Comma argument_)*)? RightParen; // @suffix(callee)
argument_: expression_ formatted? | fileType;
formatted: Colon width=expression_ (Colon precision=expression_)?; // @suffix(value)
index: LeftBracket indices+=element_ (Comma indices+=element_)* RightBracket; // @suffix(base)
member: Dot hasSpecializeKeyword=Specialize? name; // @suffix(base)
dereference: Caret; // @suffix(pointer)
typeArguments: OpenAngle arguments+=bound_ (Comma arguments+=bound_)* CloseAngle; // @suffix(generic)

// Views of the children that several rules have in common

// @union(declarationPart, program, interfacePart, implementationPart)
// @union(typedNames, variable, fields, parameterGroup)
// @union(routineDeclaration, routine, routineHeader, method)
// @union(signature, heading, procedureType)
// @union(qualifiedName, routineName, operatorName)
// @union(parameterList, parameters, propertyParameters)
// @union(memberContainer, recordType, classType, distinctType)
// @union(propertyDeclaration, property, laterProperty)
// @union(statementList, compound, initialization, finalization, elsePart, finallyPart)
