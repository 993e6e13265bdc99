{ List every shape that N stamps can make, joined edge to edge.
  Breadth-first, a level at a time: attach one stamp to each shape of the last
  level in every possible way, and keep the shapes not met before. }
program ex4_3;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxStamps = 14;
  NoNode = -1;

type
  { One number a row, whose bit C is set if column C has a stamp. A shape is
    pushed into the top left corner, so equal shapes have equal numbers. }
  TShape = array[0..MaxStamps - 1] of Word;
  TNode = record
    Shape: TShape;
    NextInBucket: Integer;
  end;

var
  StampCount: Integer;
  Level: array of TNode; { the newest shapes, in the order found }
  LevelSize: Integer;
  { A hash table: each bucket starts a short chain of the level's nodes. }
  Buckets: array of Integer;

function HasStamp(const Shape: TShape; Row, Column: Integer): Boolean;
begin
  Result := (Row >= 0) and (Column >= 0) and Odd(Shape[Row] shr Column);
end;

function Height(const Shape: TShape): Integer;
begin
  Result := 1;
  while (Result < MaxStamps) and (Shape[Result] <> 0) do
    Inc(Result);
end;

function Width(const Shape: TShape): Integer;
var
  Stamps: Word;
begin
  Result := 1;
  for Stamps in Shape do
    while Stamps shr Result <> 0 do
      Inc(Result);
end;

function BucketOf(const Shape: TShape): Integer;
var
  Stamps: Word;
  Hash: Int64;
begin
  Hash := 0;
  for Stamps in Shape do
    Hash := (Hash * 1000003 + Stamps) and High(Integer);
  Result := Hash mod Length(Buckets);
end;

function IsDuplicate(const Shape: TShape): Boolean;
var
  Node: Integer;
begin
  Node := Buckets[BucketOf(Shape)];
  while (Node <> NoNode) and
    (CompareByte(Level[Node].Shape, Shape, SizeOf(TShape)) <> 0) do
    Node := Level[Node].NextInBucket;
  Result := Node <> NoNode;
end;

procedure AddNode(const Shape: TShape);
var
  Bucket: Integer;
begin
  if LevelSize = Length(Level) then
    SetLength(Level, 2 * LevelSize + 1);
  Bucket := BucketOf(Shape);
  Level[LevelSize].Shape := Shape;
  Level[LevelSize].NextInBucket := Buckets[Bucket];
  Buckets[Bucket] := LevelSize;
  Inc(LevelSize);
end;

{ Empties the level. The next will have about four times as many shapes. }
procedure StartLevel;
var
  Bucket: Integer;
begin
  SetLength(Buckets, 4 * LevelSize + 1);
  for Bucket := 0 to High(Buckets) do
    Buckets[Bucket] := NoNode;
  Level := nil;
  LevelSize := 0;
end;

{ ---- Input ---- }

procedure ReadInput;
begin
  Read(StampCount);
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

procedure PrintAnswer(Number: Integer; const Shape: TShape);
var
  Row, Column, Columns: Integer;
begin
  WriteLn('Answer (', Number, '):');
  Columns := Width(Shape);
  for Row := 0 to Height(Shape) - 1 do
  begin
    for Column := 0 to Columns - 1 do
      if HasStamp(Shape, Row, Column) then
        Write('*')
      else
        Write('.');
    WriteLn;
  end;
end;

{ ---- Rules ---- }

const
  { The new stamp goes left of, right of, above or below an old one. }
  RowStep: array[1..4] of Integer = (0, 0, -1, 1);
  ColumnStep: array[1..4] of Integer = (-1, 1, 0, 0);

{ The shape with one more stamp. Row or column -1 moves the others over. }
function Attach(const Shape: TShape; Row, Column: Integer): TShape;
var
  OldRow: Integer;
begin
  Result := Shape;
  if Column < 0 then
  begin
    for OldRow := 0 to Height(Shape) - 1 do
      Result[OldRow] := Shape[OldRow] shl 1;
    Column := 0;
  end;
  if Row < 0 then
  begin
    for OldRow := 0 to Height(Shape) - 1 do
      Result[OldRow + 1] := Shape[OldRow];
    Result[0] := 0;
    Row := 0;
  end;
  Result[Row] := Result[Row] or (1 shl Column);
end;

{ ---- Control strategy ---- }

procedure TryStamp(const Shape: TShape; Row, Column: Integer);
var
  Child: TShape;
begin
  if HasStamp(Shape, Row, Column) then
    Exit;
  Child := Attach(Shape, Row, Column);
  if IsDuplicate(Child) then
    Exit; { reject }
  AddNode(Child); { child }
end;

procedure Expand(const Shape: TShape);
var
  Row, Column, Columns, Rule: Integer;
begin
  Columns := Width(Shape);
  for Row := 0 to Height(Shape) - 1 do
    for Column := 0 to Columns - 1 do
      if HasStamp(Shape, Row, Column) then
        for Rule := 1 to 4 do
          TryStamp(Shape, Row + RowStep[Rule], Column + ColumnStep[Rule]);
end;

procedure Search;
var
  Parents: array of TNode;
  Stamps, Node: Integer;
begin
  StartLevel;
  AddNode(Attach(Default(TShape), 0, 0));
  for Stamps := 2 to StampCount do
  begin
    Parents := Copy(Level, 0, LevelSize);
    StartLevel;
    for Node := 0 to High(Parents) do
      Expand(Parents[Node].Shape); { expand }
  end;
  for Node := 0 to LevelSize - 1 do
    PrintAnswer(Node + 1, Level[Node].Shape); { answer }
end;

begin
  BufferOutput;
  ReadInput;
  Search;
end.
