@echo off
rem Builds the grader's jar when it is missing or stale, then runs it.
setlocal DisableDelayedExpansion
set "GRADE_ROOT=%~dp0"
set "GRADE_TARGET=%~dp0grading\cli\target"
set "GRADE_JAVA=java"
if defined JAVA_HOME set "GRADE_JAVA=%JAVA_HOME%\bin\java.exe"

powershell -NoProfile -NonInteractive -Command ^
  "Set-Location -LiteralPath $env:GRADE_ROOT; $ErrorActionPreference = 'SilentlyContinue';" ^
  "$jar = Get-Item grading/cli/target/grade.jar; if (-not $jar) { exit 1 };" ^
  "$inputs = Get-Item pom.xml, mvnw*, .mvn, grading/*/pom.xml, grading/*/src/main, tests/given/pom.xml, tests/given/src/main, tests/checks/pom.xml, tests/checks/src/main, student-template/.mvn, student-template/src, student-template/*.*;" ^
  "$all = @($inputs) + @($inputs.Where({ $_.PSIsContainer }).ForEach({ Get-ChildItem -LiteralPath $_.FullName -Recurse }));" ^
  "exit $all.Where({ $_.LastWriteTimeUtc -gt $jar.LastWriteTimeUtc }, 'First').Count" <nul
if not errorlevel 1 goto run

"%GRADE_JAVA%" --list-modules 2>nul | findstr /r /c:"^jdk\.compiler@1[7-9]" /c:"^jdk\.compiler@[2-9][0-9]" >nul
if errorlevel 1 goto noCompiler

echo grade: building the grader, which is only done after a change... 1>&2
if not exist "%GRADE_TARGET%" mkdir "%GRADE_TARGET%"
set "GRADE_MAVEN=%~dp0mvnw.cmd"
for %%M in (mvn.cmd) do if not "%%~$PATH:M"=="" set "GRADE_MAVEN=%%~$PATH:M"
pushd "%GRADE_ROOT%"
call "%GRADE_MAVEN%" --batch-mode --quiet --projects grading/cli --also-make "-Dmaven.test.skip=true" "-Dgrade.jar=grade.new.jar" package <nul >"%GRADE_TARGET%\build.log" 2>&1
set "GRADE_STATUS=%ERRORLEVEL%"
popd
if not "%GRADE_STATUS%"=="0" goto buildFailed
move /y "%GRADE_TARGET%\grade.new.jar" "%GRADE_TARGET%\grade.jar" >nul
if errorlevel 1 goto inUse

:run
"%GRADE_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms64m -Xmn32m -XX:-UsePerfData -Dfile.encoding=UTF-8 -jar "%GRADE_TARGET%\grade.jar" %*
exit /b %ERRORLEVEL%

:noCompiler
echo grade: no compiler for Java 17 was found: install a JDK, 17 or later, and set JAVA_HOME to it. 1>&2
exit /b 2

:buildFailed
type "%GRADE_TARGET%\build.log" 1>&2
echo grade: the build failed, for the reason above. 1>&2
exit /b 2

:inUse
echo grade: another command is using the old jar: wait for it to end, then run this one again. 1>&2
exit /b 2
