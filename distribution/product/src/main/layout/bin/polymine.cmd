@echo off
rem Runs Polymine on the Java of JAVA_HOME, or else of PATH, with the options in JAVA_OPTS and POLYMINE_JAVA_OPTS.
rem No path stands within brackets, since one may hold them, as "Program Files (x86)" does.
setlocal EnableExtensions DisableDelayedExpansion
set "POLYMINE_JAVA="
for %%J in (java.exe) do set "POLYMINE_JAVA=%%~$PATH:J"
if not defined JAVA_HOME goto run
set "POLYMINE_JAVA=%JAVA_HOME:"=%\bin\java.exe"

:run
if not exist "%POLYMINE_JAVA%" goto missing
"%POLYMINE_JAVA%" "@%~dp0..\lib\jvm.options" -XX:MaxRAMPercentage=50 %JAVA_OPTS% %POLYMINE_JAVA_OPTS% -jar "%~dp0..\lib\polymine-launcher.jar" %*
exit /b %ERRORLEVEL%

:missing
echo Polymine needs Java 17 or newer. Install it, or set JAVA_HOME. 1>&2
exit /b 1
