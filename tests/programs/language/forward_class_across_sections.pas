{ A forward class may be completed in a later type section of the same declaration part. }
program forward_class_across_sections;
{$mode objfpc}
type
  TNode = class;
  TOwner = class Node: TNode; end;
const
  InitialValue = 7;
type
  TNode = class Value: Integer; end;
var Owner: TOwner;
begin
  Owner := TOwner.Create; Owner.Node := TNode.Create; Owner.Node.Value := InitialValue;
  WriteLn(Owner.Node.Value);
end.
