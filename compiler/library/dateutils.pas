{ Calendar arithmetic. Weeks are those of ISO 8601: they start on Monday. }
unit DateUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

{$I dateutils/fields.inc}
{$I dateutils/periods.inc}
{$I dateutils/spans.inc}
{$I dateutils/exchange.inc}

implementation

{$I dateutils/fields_bodies.inc}
{$I dateutils/periods_bodies.inc}
{$I dateutils/spans_bodies.inc}
{$I dateutils/exchange_bodies.inc}

end.
