@echo off
rem Double-click to start Arpenteur on Windows. Plain ASCII: cmd.exe reads this file in the console's code page.
setlocal
if not exist "%~dp0run.py" (
    echo Extrais d'abord tout le dossier : clic droit sur le fichier zip, puis "Extraire tout".
    goto failed
)
rem Each is tried, because without Python "python" is only a shortcut to the Microsoft Store.
set "PYTHON=py -3"
call %PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto found
set "PYTHON=python"
call %PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 goto found
echo Arpenteur demande Python 3.11 ou plus.
echo Installe-le depuis https://www.python.org/downloads/ puis relance ce fichier.

:failed
pause
exit /b 1

:found
%PYTHON% "%~dp0run.py" %*
if errorlevel 1 goto failed
