@echo off
rem Runs Gridsolver on the Java beside it.
setlocal DisableDelayedExpansion
for %%h in ("%~dp0..") do set "gridsolver_home=%%~fh"
set "gridsolver_jar=%gridsolver_home%\lib\gridsolver.jar"

rem The cache fits the jar only at its time of build, which a zip shifts by the time zone. The first
rem run puts it back. In a folder that cannot be written, the cache goes unused.
if not exist "%gridsolver_home%\lib\restamped" (
  2>nul (>"%gridsolver_home%\lib\restamped" echo.) && (
    "%gridsolver_home%\java\bin\java.exe" "%gridsolver_home%\lib\Restamp.java" "%gridsolver_jar%" @SECONDS@ <nul >nul 2>&1
  )
)

rem The cache is also named for the jar's size. Before 25.0.4, Java runs a cache's old code even if
rem the jar has changed (JDK-8377932).
for %%j in ("%gridsolver_jar%") do set "gridsolver_cache=%gridsolver_home%\lib\@SECONDS@-%%~zj.aot"
set gridsolver_flag="-XX:AOTCache=%gridsolver_cache%"
if not exist "%gridsolver_cache%" set "gridsolver_flag="
if not exist "%gridsolver_home%\lib\restamped" set "gridsolver_flag="

"%gridsolver_home%\java\bin\java.exe" %gridsolver_flag% "@%gridsolver_home%\lib\java.options" -jar "%gridsolver_jar%" %*
set gridsolver_exit=%errorlevel%
if %gridsolver_exit% equ 0 exit /b 0

rem A failure may be Java's own. A dry run loads Gridsolver without running it.
"%gridsolver_home%\java\bin\java.exe" "@%gridsolver_home%\lib\java.options" --dry-run -jar "%gridsolver_jar%" <nul >nul 2>&1
if %errorlevel% equ 0 exit /b %gridsolver_exit%
>&2 echo Gridsolver's Java could not start. On Windows, Java cannot start from a folder whose path has
>&2 echo letters outside the system's code page, such as Korean letters on an English system.
>&2 echo If that is the case here, move the Gridsolver folder to a plain path such as C:\gridsolver.
exit /b 3
