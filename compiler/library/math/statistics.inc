{ Sums and statistics of arrays, and random numbers. }

{ The smallest element. }
function MinValue(const Data: array of Longint): Longint;
function MinValue(const Data: array of Single): Single;
function MinValue(const Data: array of Double): Double;
function MinValue(const Data: array of Extended): Extended;
{ The smallest element. }
function MinIntValue(const Data: array of Longint): Longint;
{ The largest element. }
function MaxValue(const Data: array of Longint): Longint;
function MaxValue(const Data: array of Single): Single;
function MaxValue(const Data: array of Double): Double;
function MaxValue(const Data: array of Extended): Extended;
{ The largest element. }
function MaxIntValue(const Data: array of Longint): Longint;
{ The sum of the elements. }
function SumInt(const Data: array of Longint): Int64;
function SumInt(const Data: array of Int64): Int64;
{ The sum of the elements. }
function Sum(const Data: array of Single): Extended;
function Sum(const Data: array of Double): Extended;
function Sum(const Data: array of Extended): Extended;
{ The sum of the squares of the elements. }
function SumOfSquares(const Data: array of Single): Extended;
function SumOfSquares(const Data: array of Double): Extended;
function SumOfSquares(const Data: array of Extended): Extended;
{ The sum of the elements, and that of their squares. }
procedure SumsAndSquares(const Data: array of Single; var Total, Squares: Float);
procedure SumsAndSquares(const Data: array of Double; var Total, Squares: Float);
procedure SumsAndSquares(const Data: array of Extended; var Total, Squares: Float);
{ The length of Data as a vector. }
function Norm(const Data: array of Single): Extended;
function Norm(const Data: array of Double): Extended;
function Norm(const Data: array of Extended): Extended;
{ The average of the elements. }
function Mean(const Data: array of Single): Extended;
function Mean(const Data: array of Double): Extended;
function Mean(const Data: array of Extended): Extended;
function Mean(const Data: array of Longint): Extended;
function Mean(const Data: array of Int64): Extended;
{ The sum of the squared distances from the average. }
function TotalVariance(const Data: array of Single): Extended;
function TotalVariance(const Data: array of Double): Extended;
function TotalVariance(const Data: array of Extended): Extended;
{ The variance of a sample. }
function Variance(const Data: array of Single): Extended;
function Variance(const Data: array of Double): Extended;
function Variance(const Data: array of Extended): Extended;
{ The variance of a whole population. }
function PopnVariance(const Data: array of Single): Extended;
function PopnVariance(const Data: array of Double): Extended;
function PopnVariance(const Data: array of Extended): Extended;
{ The standard deviation of a sample. }
function StdDev(const Data: array of Single): Extended;
function StdDev(const Data: array of Double): Extended;
function StdDev(const Data: array of Extended): Extended;
{ The standard deviation of a whole population. }
function PopnStdDev(const Data: array of Single): Extended;
function PopnStdDev(const Data: array of Double): Extended;
function PopnStdDev(const Data: array of Extended): Extended;
{ The average and the standard deviation of a sample. }
procedure MeanAndStdDev(const Data: array of Single; var Average, Deviation: Float);
procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Float);
procedure MeanAndStdDev(const Data: array of Extended; var Average, Deviation: Float);
{ The average, the second to fourth central moments, the skew and the kurtosis. }
procedure MomentSkewKurtosis(const Data: array of Single; out M1, M2, M3, M4, Skew, Kurtosis: Float);
procedure MomentSkewKurtosis(const Data: array of Double; out M1, M2, M3, M4, Skew, Kurtosis: Float);
procedure MomentSkewKurtosis(const Data: array of Extended; out M1, M2, M3, M4, Skew, Kurtosis: Float);

{ A random integer from the smaller bound up to, but not including, the larger. }
function RandomRange(A, B: Longint): Longint;
function RandomRange(A, B: Int64): Int64;
{ One of the values, at random. }
function RandomFrom(const Values: array of Longint): Longint;
function RandomFrom(const Values: array of Int64): Int64;
function RandomFrom(const Values: array of Double): Double;
{ A random number from a normal distribution. }
function RandG(Average, Deviation: Extended): Extended;
