{ Jug A is full and jug B is empty. By pouring, emptying and filling, measure
  a given amount into B in the fewest steps. Breadth-first search does it.
  Every step leaves some jug full or empty, so the states are few. }
program ex4_10;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  NoParent = 0;

type
  TJugs = record
    A, B: Integer; { the litres in each }
  end;
  TNode = record
    Jugs: TJugs;
    Parent: Integer; { its place in the queue }
  end;

var
  Capacity: TJugs;
  Wanted: Double; { it may be too large for any integer type }
  Queue: array of TNode; { used from place 1 }
  Head: Integer = 0; { the last node expanded }
  Tail: Integer = 0; { the last node added }
  Seen: array of Boolean; { by slot }

{ Drawn as points (A, B), the states lie on the edge of a rectangle.
  A state's slot is how far round that edge it is from (0, 0). }
function Slot(Jugs: TJugs): Integer;
begin
  Result := Jugs.A + Jugs.B;
  if (Jugs.B > 0) and (Jugs.A < Capacity.A) then
    Result := 2 * (Capacity.A + Capacity.B) - Result;
end;

procedure CreateDatabase;
begin
  SetLength(Seen, 2 * (Capacity.A + Capacity.B));
  SetLength(Queue, Length(Seen) + 1);
end;

procedure AddNode(Jugs: TJugs; Parent: Integer);
begin
  Inc(Tail);
  Queue[Tail].Jugs := Jugs;
  Queue[Tail].Parent := Parent;
  Seen[Slot(Jugs)] := True;
end;

{ ---- Input ---- }

procedure ReadInput;
begin
  Read(Capacity.A, Capacity.B, Wanted);
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

{ A path may have millions of steps, too many to print by recursion. }
procedure PrintPath(Node: Integer);
var
  Path: array of TJugs = nil; { its states, the last one first }
  Count, Step: Integer;
  Jugs: TJugs;
begin
  SetLength(Path, Tail);
  Count := 0;
  while Node <> NoParent do
  begin
    Path[Count] := Queue[Node].Jugs;
    Inc(Count);
    Node := Queue[Node].Parent;
  end;
  for Step := 0 to Count - 1 do
  begin
    Jugs := Path[Count - 1 - Step];
    WriteLn('step ', Step:3, ': ', Jugs.A:4, ' ', Jugs.B:4);
  end;
end;

{ ---- Rules ---- }

type
  TRule = (PourAIntoB, PourBIntoA, EmptyA, EmptyB, FillA, FillB);

{ Pours until the source is empty or the target is full. }
procedure Pour(var Source, Target: Integer; TargetCapacity: Integer);
var
  Litres: Integer;
begin
  Litres := TargetCapacity - Target;
  if Litres > Source then
    Litres := Source;
  Dec(Source, Litres);
  Inc(Target, Litres);
end;

function Apply(Rule: TRule; Jugs: TJugs): TJugs;
begin
  case Rule of
    PourAIntoB: Pour(Jugs.A, Jugs.B, Capacity.B);
    PourBIntoA: Pour(Jugs.B, Jugs.A, Capacity.A);
    EmptyA: Jugs.A := 0;
    EmptyB: Jugs.B := 0;
    FillA: Jugs.A := Capacity.A;
    FillB: Jugs.B := Capacity.B;
  end;
  Result := Jugs;
end;

{ ---- Control strategy ---- }

{ Adds the node's new children to the queue. True if one is the goal. }
function Expand(Node: Integer): Boolean;
var
  Rule: TRule;
  Child: TJugs;
begin
  for Rule in TRule do
  begin
    Child := Apply(Rule, Queue[Node].Jugs);
    if Seen[Slot(Child)] then
      Continue; { reject }
    AddNode(Child, Node); { child }
    if Child.B = Wanted then
      Exit(True);
  end;
  Result := False;
end;

procedure Search;
var
  Start: TJugs;
  Found: Boolean;
begin
  CreateDatabase;
  Start.A := Capacity.A;
  Start.B := 0;
  AddNode(Start, NoParent);
  Found := Start.B = Wanted;
  while not Found and (Head < Tail) do
  begin
    Inc(Head);
    Found := Expand(Head); { expand }
  end;
  if Found then
    PrintPath(Tail) { answer }
  else
    WriteLn('No answer !');
end;

begin
  BufferOutput;
  ReadInput;
  Search;
end.
