{ The 8-puzzle again, searched from the start and from the goal at once.
  The side with fewer boards waiting grows by a whole level, until some board
  is known to both. Two shallow trees are far smaller than one deep tree. }
program bidir_8puzzle;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  BoardCount = 362880; { 9! ways to lay out the tiles }
  NoNode = 0;

type
  { The nine tiles by rows, such as '283164705'; '0' is the blank. }
  TBoard = string[9];
  TSide = (FromStart, FromGoal);
  TNode = record
    Board: TBoard;
    Parent: Integer; { its place in the same queue }
    Depth: Integer;
  end;

var
  Start, Goal: TBoard;
  Queue: array[TSide, 1..BoardCount] of TNode;
  Head: array[TSide] of Integer; { the last node expanded }
  Tail: array[TSide] of Integer; { the last node added }
  NodeOfRank: array[TSide, 0..BoardCount - 1] of Integer;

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

{ The board's place in one side's queue, or NoNode. }
function FindNode(Side: TSide; const Board: TBoard): Integer;
begin
  Result := NodeOfRank[Side, Rank(Board)];
end;

procedure AddNode(Side: TSide; const Board: TBoard; Parent, Depth: Integer);
begin
  Inc(Tail[Side]);
  Queue[Side, Tail[Side]].Board := Board;
  Queue[Side, Tail[Side]].Parent := Parent;
  Queue[Side, Tail[Side]].Depth := Depth;
  NodeOfRank[Side, Rank(Board)] := Tail[Side];
end;

{ How many nodes of this side are not yet expanded. }
function Waiting(Side: TSide): Integer;
begin
  Result := Tail[Side] - Head[Side];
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

function StepTowardsGoal(Node: Integer): Integer; forward;

{ From the start to this node of the start's side. }
procedure PrintFirstHalf(Node: Integer);
begin
  if Queue[FromStart, Node].Parent <> NoNode then
    PrintFirstHalf(Queue[FromStart, Node].Parent);
  WriteLn(Queue[FromStart, Node].Board);
end;

{ From just after this node of the goal's side to the goal. }
procedure PrintSecondHalf(Node: Integer);
begin
  while Queue[FromGoal, Node].Depth > 0 do
  begin
    Node := StepTowardsGoal(Node);
    WriteLn(Queue[FromGoal, Node].Board);
  end;
end;

procedure PrintPath(const Meeting: TBoard);
var
  StartNode, GoalNode, Steps: Integer;
begin
  StartNode := FindNode(FromStart, Meeting);
  GoalNode := FindNode(FromGoal, Meeting);
  Steps := Queue[FromStart, StartNode].Depth + Queue[FromGoal, GoalNode].Depth;
  WriteLn('step=', Steps);
  PrintFirstHalf(StartNode);
  PrintSecondHalf(GoalNode);
end;

{ ---- Rules ---- }

const
  { The blank moves up, left, right, down. }
  RowStep: array[1..4] of Integer = (-1, 0, 0, 1);
  ColumnStep: array[1..4] of Integer = (0, -1, 1, 0);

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

{ On the goal's side, the neighbour one level nearer the goal that the lowest
  rule reaches. The node's parent is as near, but may need a later rule. }
function StepTowardsGoal(Node: Integer): Integer;
var
  Rule, Depth: Integer;
  Child: TBoard;
begin
  Depth := Queue[FromGoal, Node].Depth;
  for Rule := 1 to 4 do
    if Slide(Queue[FromGoal, Node].Board, Rule, Child) then
    begin
      Result := FindNode(FromGoal, Child);
      if (Result <> NoNode) and (Queue[FromGoal, Result].Depth < Depth) then
        Exit;
    end;
  Result := NoNode;
end;

{ ---- Control strategy ---- }

procedure Expand(Side: TSide; Node: Integer);
var
  Rule: Integer;
  Child: TBoard;
begin
  for Rule := 1 to 4 do
    if Slide(Queue[Side, Node].Board, Rule, Child) then
    begin
      if FindNode(Side, Child) <> NoNode then
        Continue; { reject }
      AddNode(Side, Child, Node, Queue[Side, Node].Depth + 1); { child }
    end;
end;

procedure ExpandLevel(Side: TSide);
var
  LevelEnd: Integer;
begin
  LevelEnd := Tail[Side];
  while Head[Side] < LevelEnd do
  begin
    Inc(Head[Side]);
    Expand(Side, Head[Side]); { expand }
  end;
end;

{ Looks for a board of the start's newest level that the goal's side knows.
  A level is in the order of its rule numbers, so the first is the one. }
function SidesMeet(out Meeting: TBoard): Boolean;
var
  Node: Integer;
begin
  for Node := Head[FromStart] + 1 to Tail[FromStart] do
  begin
    Meeting := Queue[FromStart, Node].Board;
    if FindNode(FromGoal, Meeting) <> NoNode then
      Exit(True); { meet }
  end;
  Result := False;
end;

procedure Search;
var
  Meeting: TBoard;
begin
  AddNode(FromStart, Start, NoNode, 0);
  AddNode(FromGoal, Goal, NoNode, 0);
  { A side that runs dry has met every board that it can ever reach. }
  while (Waiting(FromStart) > 0) and (Waiting(FromGoal) > 0) do
  begin
    if SidesMeet(Meeting) then
    begin
      PrintPath(Meeting); { answer }
      Exit;
    end;
    if Waiting(FromStart) <= Waiting(FromGoal) then
      ExpandLevel(FromStart)
    else
      ExpandLevel(FromGoal);
  end;
  WriteLn('No answer');
end;

begin
  ReadInput;
  Search;
end.
