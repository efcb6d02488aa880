{ Exceptions, conversions, formatting, dates and files. }
unit SysUtils;

{$mode objfpc}{$H+}{$modeswitch typehelpers}{$modeswitch advancedrecords}{$R-}{$Q-}

interface

{$I sysutils/types.inc}
{$I sysutils/exceptions.inc}
{$I sysutils/text.inc}
{$I sysutils/pchars.inc}
{$I sysutils/integers.inc}
{$I sysutils/reals.inc}
{$I sysutils/pictures.inc}
{$I sysutils/format.inc}
{$I sysutils/dates.inc}
{$I sysutils/date_text.inc}
{$I sysutils/paths.inc}
{$I sysutils/files.inc}
{$I sysutils/process.inc}
{$I sysutils/interfaces.inc}
{$I sysutils/threads.inc}
{$I sysutils/builder.inc}
{$I sysutils/string_helper.inc}
{$I sysutils/number_helpers.inc}

implementation

uses
  Strings;

{$I sysutils/host.inc}
{$I sysutils/types_bodies.inc}
{$I sysutils/exceptions_bodies.inc}
{$I sysutils/text_bodies.inc}
{$I sysutils/pchars_bodies.inc}
{$I sysutils/integers_bodies.inc}
{$I sysutils/reals_bodies.inc}
{$I sysutils/pictures_bodies.inc}
{$I sysutils/format_bodies.inc}
{$I sysutils/dates_bodies.inc}
{$I sysutils/date_text_bodies.inc}
{$I sysutils/paths_bodies.inc}
{$I sysutils/files_bodies.inc}
{$I sysutils/process_bodies.inc}
{$I sysutils/interfaces_bodies.inc}
{$I sysutils/threads_bodies.inc}
{$I sysutils/builder_bodies.inc}
{$I sysutils/string_helper_bodies.inc}
{$I sysutils/number_helpers_bodies.inc}

initialization
  __ConvertErrors(@ExceptionForError);
  ExceptProc := @DescribeException;
  AssertErrorProc := @RaiseAssertionFailed;
end.
