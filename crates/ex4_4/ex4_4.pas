{ Share N books among N students so that each gets a book that they like.
  Backtracking: give the next student each free book in turn, go on to the
  student after, then take the book back. What can still be done depends only
  on which books are taken, so a set that led nowhere is never searched again. }
program ex4_4;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxStudents = 20;

var
  StudentCount: Integer; { and as many books; book 0 is A }
  Names: array[1..MaxStudents] of string;
  Likes: array[1..MaxStudents, 0..MaxStudents - 1] of Boolean;
  BookOf: array[1..MaxStudents] of Integer;
  Taken: Integer = 0; { a set as bits: bit B is set while book B is taken }
  LedNowhere: array[0..1 shl MaxStudents - 1] of Boolean; { by Taken }
  AnswerCount: Int64 = 0;

{ ---- Input ---- }

{ The next run of characters that are not blank. }
function ReadWord: string;
var
  Symbol: Char;
begin
  Result := '';
  while not Eof do
  begin
    Read(Symbol);
    if Symbol > ' ' then
      Result := Result + Symbol
    else if Result <> '' then
      Exit;
  end;
end;

function IsName(const Token: string): Boolean;
var
  Symbol: Char;
begin
  Result := False;
  for Symbol in Token do
    if not (Symbol in ['0'..'9']) then
      Result := True;
end;

{ A name, if there is one, then a flag a book, spaced or run together. }
procedure ReadStudent(Student: Integer);
var
  Token, Flags: string;
  Book: Integer;
begin
  Token := ReadWord;
  if IsName(Token) then
  begin
    if Token[Length(Token)] = ':' then
      Delete(Token, Length(Token), 1);
    Names[Student] := Token;
    Flags := '';
  end
  else
  begin
    Str(Student, Names[Student]);
    Flags := Token;
  end;
  while (Length(Flags) < StudentCount) and not Eof do
    Flags := Flags + ReadWord;
  for Book := 0 to StudentCount - 1 do
    Likes[Student, Book] := Flags[Book + 1] = '1';
end;

procedure ReadInput;
var
  Student: Integer;
begin
  Read(StudentCount);
  for Student := 1 to StudentCount do
    ReadStudent(Student);
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

{ Pascal pads by bytes, and in UTF-8 one character may take several. All but
  its first lie in 128..191, so each of those widens the field by one. }
function FieldWidth(const Name: string): Integer;
var
  Symbol: Char;
begin
  Result := 10;
  for Symbol in Name do
    if Ord(Symbol) in [128..191] then
      Inc(Result);
end;

procedure PrintAnswer;
var
  Student: Integer;
begin
  Inc(AnswerCount);
  WriteLn('Answer', AnswerCount, ':');
  for Student := 1 to StudentCount do
  begin
    Write(Names[Student]:FieldWidth(Names[Student]));
    WriteLn(':', Chr(Ord('A') + BookOf[Student]));
  end;
end;

{ ---- Rules ---- }

function CanGive(Student, Book: Integer): Boolean;
begin
  Result := Likes[Student, Book] and not Odd(Taken shr Book);
end;

procedure Give(Student, Book: Integer);
begin
  BookOf[Student] := Book;
  Inc(Taken, 1 shl Book);
end;

procedure TakeBack(Book: Integer);
begin
  Dec(Taken, 1 shl Book);
end;

{ ---- Control strategy ---- }

{ Finds books for this student and all who follow. }
procedure Search(Student: Integer);
var
  Book: Integer;
  AnswersBefore: Int64;
begin
  if Student > StudentCount then
  begin
    PrintAnswer; { answer }
    Exit;
  end;
  if LedNowhere[Taken] then
    Exit;
  AnswersBefore := AnswerCount;
  for Book := 0 to StudentCount - 1 do { expand }
  begin
    if not CanGive(Student, Book) then
      Continue; { reject }
    Give(Student, Book); { try }
    Search(Student + 1); { recurse }
    TakeBack(Book); { undo }
  end;
  LedNowhere[Taken] := AnswerCount = AnswersBefore;
end;

begin
  BufferOutput;
  ReadInput;
  Search(1);
  if AnswerCount = 0 then
    WriteLn('No answer!');
end.
