{ Native programs name this unit to get threads. On the JVM they need no unit. }
unit CThreads;

interface

implementation

end.
