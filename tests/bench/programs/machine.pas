{ A stack machine in one case statement, which counts the steps of Collatz sequences. }
program Machine;

type
  TOp = (opPush, opLoad, opStore, opAdd, opSub, opMul, opDiv, opMod, opEqual, opLess, opJump,
    opJumpIfFalse, opHalt);
  TInstruction = record
    op: TOp;
    arg: Longint;
  end;

const
  Start = 0;
  Value = 1;
  Steps = 2;

var
  code: array[0..99] of TInstruction;
  memory: array[0..15] of Int64;
  size: Integer;

procedure Emit(op: TOp; arg: Longint);
begin
  code[size].op := op;
  code[size].arg := arg;
  Inc(size);
end;

procedure EmitStep(cell: Longint; op: TOp; operand: Longint);
begin
  Emit(opLoad, cell);
  Emit(opPush, operand);
  Emit(op, 0);
end;

procedure Execute;
var
  stack: array[1..64] of Int64;
  pc, top: Integer;
  current: TInstruction;
begin
  pc := 0;
  top := 0;
  repeat
    current := code[pc];
    Inc(pc);
    with current do
      case op of
        opPush: begin Inc(top); stack[top] := arg; end;
        opLoad: begin Inc(top); stack[top] := memory[arg]; end;
        opStore: begin memory[arg] := stack[top]; Dec(top); end;
        opAdd: begin Dec(top); stack[top] := stack[top] + stack[top + 1]; end;
        opSub: begin Dec(top); stack[top] := stack[top] - stack[top + 1]; end;
        opMul: begin Dec(top); stack[top] := stack[top] * stack[top + 1]; end;
        opDiv: begin Dec(top); stack[top] := stack[top] div stack[top + 1]; end;
        opMod: begin Dec(top); stack[top] := stack[top] mod stack[top + 1]; end;
        opEqual: begin Dec(top); stack[top] := Ord(stack[top] = stack[top + 1]); end;
        opLess: begin Dec(top); stack[top] := Ord(stack[top] < stack[top + 1]); end;
        opJump: pc := arg;
        opJumpIfFalse: begin if stack[top] = 0 then pc := arg; Dec(top); end;
        opHalt: ;
      end;
  until current.op = opHalt;
end;

var
  inner, done, even: Integer;

begin
  Emit(opLoad, Start); Emit(opStore, Value);
  inner := size;
  Emit(opPush, 1); Emit(opLoad, Value); Emit(opLess, 0);
  done := size;
  Emit(opJumpIfFalse, 0);
  EmitStep(Steps, opAdd, 1); Emit(opStore, Steps);
  EmitStep(Value, opMod, 2);
  even := size;
  Emit(opJumpIfFalse, 0);
  EmitStep(Value, opMul, 3); Emit(opPush, 1); Emit(opAdd, 0); Emit(opStore, Value);
  code[even].arg := size;
  EmitStep(Value, opDiv, 2); Emit(opStore, Value);
  Emit(opJump, inner);
  code[done].arg := size;
  EmitStep(Start, opSub, 1); Emit(opStore, Start);
  EmitStep(Start, opEqual, 0); Emit(opJumpIfFalse, 0);
  Emit(opHalt, 0);
  memory[Start] := 260000;
  Execute;
  WriteLn(memory[Steps]);
end.
