{ Collections: a dictionary from names to objects, a list that owns them, and a growing array. }
program Stock;
{$mode delphi}

uses
  SysUtils, Generics.Collections;

type
  TArticle = class
    Code: string;
    Movements: array of Integer;
  end;

var
  byCode: TDictionary<string, TArticle>;
  articles: TObjectList<TArticle>;
  article: TArticle;
  code: string;
  i, amount: Integer;
  seed, check: Int64;

begin
  byCode := TDictionary<string, TArticle>.Create;
  articles := TObjectList<TArticle>.Create;
  seed := 9;
  for i := 1 to 2000000 do
  begin
    seed := seed * 16807 mod 2147483647;
    code := Chr(Ord('A') + seed mod 26) + '-' + IntToStr(seed mod 1999);
    if not byCode.TryGetValue(code, article) then
    begin
      article := TArticle.Create;
      article.Code := code;
      articles.Add(article);
      byCode.Add(code, article);
    end;
    SetLength(article.Movements, Length(article.Movements) + 1);
    article.Movements[High(article.Movements)] := seed mod 100;
  end;
  check := 0;
  for article in articles do
    for amount in article.Movements do
      check := (check * 7 + amount + Length(article.Code)) mod 1000000007;
  WriteLn(articles.Count, ' ', check);
  byCode.Free;
  articles.Free;
end.
