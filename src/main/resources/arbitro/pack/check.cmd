@echo off
rem Tests your program: check main.c
setlocal
set "JVM=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JVM=%JAVA_HOME%\bin\java.exe"
if "%JVM%"=="java" where /q java || (
  echo check: Java 17 or later is needed. Install a JDK, or set JAVA_HOME. 1>&2
  exit /b 3
)
rem The judge prints UTF-8.
chcp 65001 >nul
"%JVM%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "%~dp0arbitro.jar" check "%~dp0exercise" {options}%*
exit /b %ERRORLEVEL%
