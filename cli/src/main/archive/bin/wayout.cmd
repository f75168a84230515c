@echo off
rem Starts Wayout with the Java of JAVA_HOME or the PATH. JAVA_OPTS go to Java, as in: set JAVA_OPTS=-Xmx8g
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem A Java that fails exits with 1, which would mean "no escape". So the program adds 100 to its own status.
"%JAVA%" -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=75 -Dwayout.status.offset=100 %JAVA_OPTS% -jar "%~dp0..\lib\wayout.jar" %*
if %ERRORLEVEL% equ 100 exit /b 0
if %ERRORLEVEL% equ 101 exit /b 1
if %ERRORLEVEL% neq 102 echo wayout: Java could not run; check JAVA_OPTS, its version and the memory it may use 1>&2
exit /b 2
