{ N coins show heads. A move turns any five. Make them all tails in the fewest
  moves. Only the number of heads matters, not where they lie, so breadth-first
  search has just N + 1 states to look at. }
program ex4_9;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  CoinsPerMove = 5;
  NoParent = 0;

type
  TNode = record
    Heads: Integer;
    Parent: Integer; { its place in the queue }
    HeadsTurned: Integer; { on the way from the parent }
  end;

var
  CoinCount: Integer;
  Queue: array of TNode; { used from place 1 }
  Head: Integer; { the last node expanded }
  Tail: Integer; { the last node added }
  Seen: array of Boolean; { by the number of heads }

procedure ClearDatabase;
begin
  SetLength(Queue, CoinCount + 2);
  Head := 0;
  Tail := 0;
  Seen := nil; { so that SetLength makes every entry False }
  SetLength(Seen, CoinCount + 1);
end;

procedure AddNode(Heads, Parent, HeadsTurned: Integer);
begin
  Inc(Tail);
  Queue[Tail].Heads := Heads;
  Queue[Tail].Parent := Parent;
  Queue[Tail].HeadsTurned := HeadsTurned;
  Seen[Heads] := True;
end;

{ ---- Input ---- }

{ False at a closing number below 6. The end of the input reads as 0. }
function ReadInput: Boolean;
begin
  Read(CoinCount);
  Result := CoinCount > CoinsPerMove;
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

{ Turns the leftmost heads ('o') and the leftmost tails ('*'). }
procedure TurnCoins(var Row: string; HeadsToTurn: Integer);
var
  Coin, TailsToTurn: Integer;
begin
  TailsToTurn := CoinsPerMove - HeadsToTurn;
  Coin := 0;
  while HeadsToTurn + TailsToTurn > 0 do
  begin
    Inc(Coin);
    if (Row[Coin] = 'o') and (HeadsToTurn > 0) then
    begin
      Row[Coin] := '*';
      Dec(HeadsToTurn);
    end
    else if (Row[Coin] = '*') and (TailsToTurn > 0) then
    begin
      Row[Coin] := 'o';
      Dec(TailsToTurn);
    end;
  end;
end;

procedure PrintPath(Node: Integer);
var
  Path: array of Integer = nil; { its nodes, the last one first }
  Steps, Step: Integer;
  Row: string;
begin
  SetLength(Path, Tail);
  Steps := 0;
  while Queue[Node].Parent <> NoParent do
  begin
    Path[Steps] := Node;
    Inc(Steps);
    Node := Queue[Node].Parent;
  end;
  Row := StringOfChar('o', CoinCount);
  WriteLn('step', 0:4, ':', Row);
  for Step := 1 to Steps do
  begin
    TurnCoins(Row, Queue[Path[Steps - Step]].HeadsTurned);
    WriteLn('step', Step:4, ':', Row);
  end;
end;

{ ---- Rules ---- }

{ Turns some heads, and tails to make up five. False if there are too few. }
function Turn(Heads, HeadsTurned: Integer; out Child: Integer): Boolean;
var
  TailsTurned: Integer;
begin
  TailsTurned := CoinsPerMove - HeadsTurned;
  Child := Heads - HeadsTurned + TailsTurned;
  Result := (HeadsTurned <= Heads) and (TailsTurned <= CoinCount - Heads);
end;

{ ---- Control strategy ---- }

{ Adds the node's new children to the queue. True if one is the goal. }
function Expand(Node: Integer): Boolean;
var
  HeadsTurned, Child: Integer;
begin
  for HeadsTurned := 0 to CoinsPerMove do
    if Turn(Queue[Node].Heads, HeadsTurned, Child) then
    begin
      if Seen[Child] then
        Continue; { reject }
      AddNode(Child, Node, HeadsTurned); { child }
      if Child = 0 then
        Exit(True);
    end;
  Result := False;
end;

{ With six coins or more there is always a way, so the queue never runs dry. }
procedure Search;
var
  Found: Boolean;
begin
  ClearDatabase;
  AddNode(CoinCount, NoParent, 0);
  repeat
    Inc(Head);
    Found := Expand(Head); { expand }
  until Found;
  PrintPath(Tail); { answer }
end;

begin
  BufferOutput;
  while ReadInput do
    Search;
end.
