{ The 8-puzzle: slide tiles from a start board to a goal in the fewest moves.
  Breadth-first search meets all boards one move away, then all boards two
  moves away, and so on. So the first path to reach the goal is a shortest. }
program ex4_1;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  BoardCount = 362880; { 9! ways to lay out the tiles }
  NoParent = 0;

type
  { The nine tiles by rows, such as '283164705'; '0' is the blank. }
  TBoard = string[9];
  TNode = record
    Board: TBoard;
    Parent: Integer; { its place in the queue }
  end;

var
  Start, Goal: TBoard;
  Queue: array[1..BoardCount] of TNode;
  Head: Integer = 0; { the last node expanded }
  Tail: Integer = 0; { the last node added }
  Seen: array[0..BoardCount - 1] of Boolean; { by rank }

{ The board's place, from 0, among all boards in dictionary order. }
function Rank(const Board: TBoard): Integer;
var
  Cell, Later: Integer;
begin
  Result := 0;
  for Cell := 1 to 9 do
  begin
    Result := Result * (10 - Cell);
    for Later := Cell + 1 to 9 do
      Inc(Result, Ord(Board[Later] < Board[Cell]));
  end;
end;

procedure AddNode(const Board: TBoard; Parent: Integer);
begin
  Inc(Tail);
  Queue[Tail].Board := Board;
  Queue[Tail].Parent := Parent;
  Seen[Rank(Board)] := True;
end;

{ ---- Input ---- }

{ The tiles on one line, whether spaced or run together. }
function ReadTiles: string;
var
  Line: string;
  Symbol: Char;
begin
  ReadLn(Line);
  Result := '';
  for Symbol in Line do
    case Symbol of
      '0'..'8': Result := Result + Symbol;
      'x', 'X': Result := Result + '0';
    end;
end;

procedure ReadInput;
var
  Line, Tiles: string;
  SideBySide: Boolean; { three lines of six tiles }
begin
  Tiles := '';
  SideBySide := True;
  while (Length(Tiles) < 18) and not Eof do
  begin
    Line := ReadTiles;
    if (Line <> '') and (Length(Line) <> 6) then
      SideBySide := False;
    Tiles := Tiles + Line;
  end;
  if SideBySide then
    Tiles := Copy(Tiles, 1, 3) + Copy(Tiles, 7, 3) + Copy(Tiles, 13, 3) +
      Copy(Tiles, 4, 3) + Copy(Tiles, 10, 3) + Copy(Tiles, 16, 3);
  Start := Copy(Tiles, 1, 9);
  Goal := Copy(Tiles, 10, 9);
end;

{ ---- Output ---- }

{ Prints the boards that lead to this node, then its own. }
procedure PrintPath(Node: Integer);
var
  Cell: Integer;
begin
  if Queue[Node].Parent <> NoParent then
    PrintPath(Queue[Node].Parent);
  for Cell := 1 to 9 do
  begin
    Write(Queue[Node].Board[Cell]:3);
    if Cell mod 3 = 0 then
      WriteLn;
  end;
  WriteLn;
end;

{ ---- Rules ---- }

const
  { The blank moves up, down, left, right. }
  RowStep: array[1..4] of Integer = (-1, 1, 0, 0);
  ColumnStep: array[1..4] of Integer = (0, 0, -1, 1);

{ Moves the blank by one rule. False if it would leave the board. }
function Slide(const Board: TBoard; Rule: Integer; out Child: TBoard): Boolean;
var
  Blank, Row, Column, Target: Integer;
begin
  Child := Board;
  Blank := Pos('0', Board);
  Row := (Blank - 1) div 3 + RowStep[Rule];
  Column := (Blank - 1) mod 3 + ColumnStep[Rule];
  Result := (Row >= 0) and (Row < 3) and (Column >= 0) and (Column < 3);
  if Result then
  begin
    Target := 3 * Row + Column + 1;
    Child[Blank] := Board[Target];
    Child[Target] := '0';
  end;
end;

{ ---- Control strategy ---- }

{ Adds the node's new children to the queue. True if one is the goal. }
function Expand(Node: Integer): Boolean;
var
  Rule: Integer;
  Child: TBoard;
begin
  for Rule := 1 to 4 do
    if Slide(Queue[Node].Board, Rule, Child) then
    begin
      if Seen[Rank(Child)] then
        Continue; { reject }
      AddNode(Child, Node); { child }
      if Child = Goal then
        Exit(True);
    end;
  Result := False;
end;

procedure Search;
var
  Found: Boolean;
begin
  AddNode(Start, NoParent);
  Found := Start = Goal;
  while not Found and (Head < Tail) do
  begin
    Inc(Head);
    Found := Expand(Head); { expand }
  end;
  if Found then
    PrintPath(Tail) { answer }
  else
    WriteLn('No solution!');
end;

begin
  ReadInput;
  Search;
end.
