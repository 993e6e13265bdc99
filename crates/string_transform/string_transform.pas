{ Turn one string into another in at most 10 steps, as few as possible. A step
  replaces one piece of the string, as a rule allows.
  Search from both ends, using the rules backwards from the goal. The side with
  fewer strings waiting grows by a whole level, until the two sides meet. }
program string_transform;

{$mode objfpc}{$H+}

uses
  SysUtils;

{ ---- Database ---- }

const
  MaxSteps = 10;
  BucketCount = 1 shl 22;
  NoNode = 0;

type
  TSide = (FromStart, FromGoal);
  { A string for each side: the start and the goal, or a rule's two halves. }
  TPair = array[TSide] of string;
  TNode = record
    State: string;
    NextInBucket: Integer;
  end;

const
  Opposite: array[TSide] of TSide = (FromGoal, FromStart);

var
  Ends: TPair;
  Rules: array of TPair;
  Queue: array[TSide] of array of TNode; { used from place 1 }
  Head: array[TSide] of Integer; { the last node expanded }
  Tail: array[TSide] of Integer; { the last node added }
  { A hash table a side: each bucket starts a short chain of its nodes. }
  Buckets: array[TSide, 0..BucketCount - 1] of Integer;

function BucketOf(const State: string): Integer;
var
  Place: Integer;
  Hash: Int64;
begin
  Hash := 0;
  for Place := 1 to Length(State) do
    Hash := (Hash * 1000003 + Ord(State[Place])) and High(Integer);
  { Fold the high bits in, so that they too choose the bucket. }
  Result := (Hash xor (Hash shr 9)) mod BucketCount;
end;

function IsKnown(Side: TSide; const State: string): Boolean;
var
  Node: Integer;
begin
  Node := Buckets[Side, BucketOf(State)];
  while (Node <> NoNode) and (Queue[Side, Node].State <> State) do
    Node := Queue[Side, Node].NextInBucket;
  Result := Node <> NoNode;
end;

procedure AddNode(Side: TSide; const State: string);
var
  Bucket: Integer;
begin
  Inc(Tail[Side]);
  if Tail[Side] > High(Queue[Side]) then
    SetLength(Queue[Side], 2 * Tail[Side]);
  Bucket := BucketOf(State);
  Queue[Side, Tail[Side]].State := State;
  Queue[Side, Tail[Side]].NextInBucket := Buckets[Side, Bucket];
  Buckets[Side, Bucket] := Tail[Side];
end;

{ How many nodes of this side are not yet expanded. }
function Waiting(Side: TSide): Integer;
begin
  Result := Tail[Side] - Head[Side];
end;

{ ---- Input ---- }

{ Reads the next line of two strings, with blanks or an arrow between them.
  False at the end of the input. }
function ReadPair(out Pair: TPair): Boolean;
var
  Line: string;
  Words: TStringArray;
begin
  while not Eof do
  begin
    ReadLn(Line);
    Line := Line.Replace('->', ' ');
    Words := Line.Split([' ', #9], TStringSplitOptions.ExcludeEmpty);
    if Length(Words) = 2 then
    begin
      Pair[FromStart] := Words[0];
      Pair[FromGoal] := Words[1];
      Exit(True);
    end;
  end;
  Result := False;
end;

procedure ReadInput;
var
  Rule: TPair;
begin
  ReadPair(Ends);
  while ReadPair(Rule) do
  begin
    SetLength(Rules, Length(Rules) + 1);
    Rules[High(Rules)] := Rule;
  end;
end;

{ ---- Output ---- }

procedure PrintAnswer(Found: Boolean; Steps: Integer);
begin
  if Found then
    WriteLn(Steps)
  else
    WriteLn('NO ANSWER!');
end;

{ ---- Rules ---- }

{ Moves Place on to where this side's half of the rule next occurs, and puts the
  other half there. False if it occurs no more. Places may overlap. }
function ApplyNext(Side: TSide; const Rule: TPair; const State: string;
  var Place: Integer; out Child: string): Boolean;
begin
  Place := Pos(Rule[Side], State, Place + 1);
  Result := Place > 0;
  if Result then
    Child := Copy(State, 1, Place - 1) + Rule[Opposite[Side]] +
      Copy(State, Place + Length(Rule[Side]), Length(State));
end;

{ ---- Control strategy ---- }

var
  Steps: Integer = 0; { the levels of both sides together }

{ Adds the node's new children to its queue. True if the other side has one. }
function Expand(Side: TSide; Node: Integer): Boolean;
var
  State, Child: string;
  Rule, Place: Integer;
begin
  State := Queue[Side, Node].State;
  for Rule := 0 to High(Rules) do
  begin
    Place := 0;
    while ApplyNext(Side, Rules[Rule], State, Place, Child) do
    begin
      if IsKnown(Opposite[Side], Child) then
        Exit(True); { meet }
      { The last level, by far the largest, is never expanded: keep none. }
      if (Steps = MaxSteps) or IsKnown(Side, Child) then
        Continue; { reject }
      AddNode(Side, Child); { child }
    end;
  end;
  Result := False;
end;

function ExpandLevel(Side: TSide): Boolean;
var
  LevelEnd: Integer;
begin
  Result := False;
  LevelEnd := Tail[Side];
  while not Result and (Head[Side] < LevelEnd) do
  begin
    Inc(Head[Side]);
    Result := Expand(Side, Head[Side]); { expand }
  end;
end;

procedure Search;
var
  Found: Boolean;
begin
  AddNode(FromStart, Ends[FromStart]);
  AddNode(FromGoal, Ends[FromGoal]);
  Found := Ends[FromStart] = Ends[FromGoal];
  while not Found and (Steps < MaxSteps) do
  begin
    Inc(Steps);
    if Waiting(FromStart) <= Waiting(FromGoal) then
      Found := ExpandLevel(FromStart)
    else
      Found := ExpandLevel(FromGoal);
  end;
  PrintAnswer(Found, Steps); { answer }
end;

begin
  ReadInput;
  Search;
end.
