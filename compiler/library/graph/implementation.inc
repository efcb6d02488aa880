{$i screen.inc}
{$i colors.inc}
{$i lines.inc}
{$i fills.inc}
{$i ellipses.inc}
{$i images.inc}
{$i text.inc}
{$i modes.inc}
