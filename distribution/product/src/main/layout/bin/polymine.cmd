@echo off
rem Runs Polymine on the Java of JAVA_HOME, or else of PATH, with the options in JAVA_OPTS and POLYMINE_JAVA_OPTS.
setlocal
set "POLYMINE_JAVA=java"
if defined JAVA_HOME set "POLYMINE_JAVA=%JAVA_HOME%\bin\java"
"%POLYMINE_JAVA%" "@%~dp0..\lib\jvm.options" -XX:MaxRAMPercentage=50 %JAVA_OPTS% %POLYMINE_JAVA_OPTS% -jar "%~dp0..\lib\polymine-launcher.jar" %*
exit /b %ERRORLEVEL%
