const
  Most = 4;
  Names: array[TColour] of string = ('red', 'green', 'blue');
