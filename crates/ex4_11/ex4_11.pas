{ A floor plan gives the walls of each cell. Count the rooms, find the largest,
  and find the wall whose removal makes the largest room of all.
  Flood fill: a breadth-first search from any cell that has no room yet reaches
  just the cells of its room. Then each wall between two rooms is weighed. }
program ex4_11;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  NoRoom = 0;

type
  { In the order of their bits in a cell's number: 1, 2, 4, 8. }
  TDirection = (West, North, East, South);

var
  Rows, Columns: Integer;
  { Cells are numbered by rows, from 0. }
  Walls: array of Byte;
  RoomOf: array of Integer;
  Area: array of Integer; { by room, from 1 }
  RoomCount: Integer = 0;
  LargestArea: Integer = 0;
  Queue: array of Integer; { the cells of one room, from place 1 }
  Head: Integer; { the last cell expanded }
  Tail: Integer; { the last cell added }
  BestWall: record
    FirstCell, SecondCell: Integer;
    JoinedArea: Integer;
  end;

procedure CreateDatabase;
begin
  SetLength(Walls, Rows * Columns);
  SetLength(RoomOf, Rows * Columns);
  SetLength(Area, Rows * Columns + 1);
  SetLength(Queue, Rows * Columns + 1);
end;

{ Puts a cell in the newest room and in the queue. }
procedure AddCell(Cell: Integer);
begin
  RoomOf[Cell] := RoomCount;
  Inc(Tail);
  Queue[Tail] := Cell;
end;

{ ---- Input ---- }

var
  InputBuffer: array[1..65536] of Char; { large plans read faster with it }

procedure BuildWall(Cell: Integer; Direction: TDirection);
begin
  Walls[Cell] := Walls[Cell] or (1 shl Ord(Direction));
end;

procedure ReadInput;
var
  Cell, Row, Column: Integer;
begin
  SetTextBuf(Input, InputBuffer);
  Read(Rows, Columns);
  CreateDatabase;
  for Cell := 0 to High(Walls) do
    Read(Walls[Cell]);
  { The edge of the plan bounds a room, whether or not it is drawn. }
  for Row := 0 to Rows - 1 do
  begin
    BuildWall(Row * Columns, West);
    BuildWall(Row * Columns + Columns - 1, East);
  end;
  for Column := 0 to Columns - 1 do
  begin
    BuildWall(Column, North);
    BuildWall((Rows - 1) * Columns + Column, South);
  end;
end;

{ ---- Output ---- }

procedure PrintCell(Cell: Integer);
begin
  Write('(', Cell div Columns + 1, ',', Cell mod Columns + 1, ')');
end;

procedure PrintAnswer;
begin
  WriteLn(RoomCount);
  WriteLn(LargestArea);
  if RoomCount = 1 then
    Write('none')
  else
  begin
    PrintCell(BestWall.FirstCell);
    PrintCell(BestWall.SecondCell);
  end;
  WriteLn;
end;

{ ---- Rules ---- }

function HasWall(Cell: Integer; Direction: TDirection): Boolean;
begin
  Result := Odd(Walls[Cell] shr Ord(Direction));
end;

function Neighbour(Cell: Integer; Direction: TDirection): Integer;
begin
  case Direction of
    West: Result := Cell - 1;
    North: Result := Cell - Columns;
    East: Result := Cell + 1;
    South: Result := Cell + Columns;
  end;
end;

{ ---- Control strategy ---- }

procedure Expand(Cell: Integer);
var
  Direction: TDirection;
  Next: Integer;
begin
  for Direction := West to South do
    if not HasWall(Cell, Direction) then
    begin
      Next := Neighbour(Cell, Direction);
      if RoomOf[Next] <> NoRoom then
        Continue; { reject }
      AddCell(Next); { child }
    end;
end;

procedure FillRoom(FirstCell: Integer);
begin
  Inc(RoomCount);
  Head := 0;
  Tail := 0;
  AddCell(FirstCell);
  while Head < Tail do
  begin
    Inc(Head);
    Expand(Queue[Head]); { expand }
  end;
  Area[RoomCount] := Tail;
  if Tail > LargestArea then
    LargestArea := Tail;
end;

procedure FindRooms;
var
  Cell: Integer;
begin
  for Cell := 0 to High(RoomOf) do
    if RoomOf[Cell] = NoRoom then
      FillRoom(Cell);
end;

{ Keeps the wall between two cells if it beats every wall before it. }
procedure WeighWall(FirstCell, SecondCell: Integer);
var
  JoinedArea: Integer;
begin
  if RoomOf[FirstCell] = RoomOf[SecondCell] then
    Exit;
  JoinedArea := Area[RoomOf[FirstCell]] + Area[RoomOf[SecondCell]];
  if JoinedArea > BestWall.JoinedArea then
  begin
    BestWall.FirstCell := FirstCell;
    BestWall.SecondCell := SecondCell;
    BestWall.JoinedArea := JoinedArea;
  end;
end;

procedure ChooseWall;
var
  Cell: Integer;
begin
  for Cell := 0 to High(RoomOf) do
  begin
    if Cell mod Columns > 0 then
      WeighWall(Neighbour(Cell, West), Cell);
    if Cell >= Columns then
      WeighWall(Neighbour(Cell, North), Cell);
  end;
end;

begin
  ReadInput;
  FindRooms;
  ChooseWall;
  PrintAnswer; { answer }
end.
