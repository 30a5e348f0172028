@echo off
rem Runs an installed Arbitro.
setlocal
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %ARBITRO_JAVA_OPTS% "-Darbitro.home=%~dp0.." -jar "%~dp0..\lib\arbitro.jar" %*
exit /b %ERRORLEVEL%
