@echo off
rem Builds the grader's jar when it is missing or stale, then runs it on this checkout's lab.
setlocal DisableDelayedExpansion
set "GRADE_ROOT=%~dp0"
set "GRADE_TARGET=%~dp0grading\cli\target"
set "GRADE_JAVA=java"
if defined JAVA_HOME set "GRADE_JAVA=%JAVA_HOME%\bin\java.exe"

powershell -NoProfile -NonInteractive -Command ^
  "Set-Location -LiteralPath $env:GRADE_ROOT; $ErrorActionPreference = 'SilentlyContinue';" ^
  "$jar = Get-Item grading/cli/target/grade.jar; if (-not $jar) { exit 1 };" ^
  "$inputs = Get-Item pom.xml, mvnw*, .mvn, ci, grading/harness/pom.xml, grading/harness/src/main, grading/cli/pom.xml, grading/cli/src/main;" ^
  "$all = @($inputs) + @($inputs.Where({ $_.PSIsContainer }).ForEach({ Get-ChildItem -LiteralPath $_.FullName -Recurse }));" ^
  "exit $all.Where({ $_.LastWriteTimeUtc -gt $jar.LastWriteTimeUtc }, 'First').Count" <nul
if not errorlevel 1 goto run

"%GRADE_JAVA%" --list-modules 2>nul | findstr /r /c:"^jdk\.compiler@2[5-9]" /c:"^jdk\.compiler@[3-9][0-9]" >nul
if errorlevel 1 goto noJdk

call :say "building the grader, which is only done after a change..." "construction du correcteur, une fois par changement..."
if not exist "%GRADE_TARGET%" mkdir "%GRADE_TARGET%"
set "GRADE_MAVEN=%~dp0mvnw.cmd"
call mvn --version 2>nul <nul | findstr /r /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if not errorlevel 1 for %%M in (mvn.cmd) do set "GRADE_MAVEN=%%~$PATH:M"
pushd "%GRADE_ROOT%"
call "%GRADE_MAVEN%" --batch-mode --quiet --projects grading/cli --also-make "-Dmaven.test.skip=true" "-Dgrade.jar=grade.new.jar" package <nul >"%GRADE_TARGET%\build.log" 2>&1
set "GRADE_STATUS=%ERRORLEVEL%"
popd
if not "%GRADE_STATUS%"=="0" goto buildFailed
move /y "%GRADE_TARGET%\grade.new.jar" "%GRADE_TARGET%\grade.jar" >nul
if errorlevel 1 goto inUse

:run
"%GRADE_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms64m -Xmn32m -XX:-UsePerfData "-Dgrade.lab=%GRADE_ROOT%." -jar "%GRADE_TARGET%\grade.jar" %*
exit /b %ERRORLEVEL%

:noJdk
call :say "Java 25 or later is needed: install its JDK, and set JAVA_HOME to it." "Il faut au moins Java 25 : installez son JDK, et indiquez-le dans JAVA_HOME."
exit /b 2

:buildFailed
type "%GRADE_TARGET%\build.log" 1>&2
call :say "the build failed, for the reason above." "construction impossible, pour la raison ci-dessus."
exit /b 2

:inUse
call :say "another command is using the old jar: wait for it to end, then run this one again." "une autre commande utilise l'ancien jar : attendez sa fin, puis relancez celle-ci."
exit /b 2

rem The French has no accent, as the console's code page is unknown.
:say
reg query "HKCU\Control Panel\International" /v LocaleName 2>nul | findstr /c:" fr-" >nul
if not errorlevel 1 shift
echo grade: %~1 1>&2
exit /b
