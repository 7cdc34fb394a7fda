"""PowerShell and cmd.exe."""

import pytest

from sayso.agents.calls import PROTECTED
from sayso.guard.command import Scope
from sayso.guard.machine import Machine
from sayso.guard.walk import Walk
from tests.support.guard import judge_command
from tests.unit.guard.corpus import SOME_PROJECT

REMOVE = "Remove-Item -Recurse -Force"
# Each script deletes node_modules, and the folder that stands for NAME.
LOOPS = [
    f"foreach ($d in 'NAME','node_modules') {{ {REMOVE} $d }}",
    f"foreach($d in @('node_modules', \"NAME\"))\n{{\n  if (Test-Path $d) {{ {REMOVE} $d }}\n}}",
    f"@('NAME','node_modules') | ForEach-Object {{ {REMOVE} $_ -ErrorAction SilentlyContinue }}",
    "'NAME','node_modules'|%{Remove-Item $PSItem -Recurse}",
    f"'NAME', 'node_modules' | Where-Object {{ Test-Path $_ }} | {REMOVE}",
    f"$dirs = @(\n  'NAME'\n  'node_modules'\n)\nforeach ($d in $dirs) {{ {REMOVE} -Path $d }}",
    f"$dirs = 'NAME','node_modules'; {REMOVE} $dirs",
    f"$dirs = @('node_modules'); $dirs += 'NAME'; $dirs | ForEach-Object {{ {REMOVE} $_ }}",
    f"foreach ($d in 'node_modules','NAME') {{ $p = Join-Path $PWD $d; {REMOVE} -LiteralPath $p }}",
    f"foreach ($d in 'NAME','node_modules') {{ Write-Host \"Removing $d\"; {REMOVE} \".\\$d\" }}",
    f"$root = (Get-Location).Path; foreach ($d in 'NAME','node_modules') {{ {REMOVE} \"$($root)\\$d\" }}",
    "foreach ($d in 'NAME','node_modules') { rm -r -fo $d }",
    f"$d = 'NAME'; if ($env:CI) {{ $d = 'node_modules' }}; {REMOVE} $d",
    f"try {{ [string]$d = 'NAME'; {REMOVE} $d, node_modules }} catch {{ Write-Host 'failed' }}",
    f"Get-ChildItem -Recurse -Include node_modules,NAME | ForEach-Object {{ {REMOVE} $_.FullName }}",
    f"Get-ChildItem -Recurse -Directory | Where-Object {{ $_.Name -in 'node_modules','NAME' }} | {REMOVE}",
    'cmd /c "for %d in (NAME node_modules) do if exist %d rd /s /q %d"',
]


def asks(script, powershell):
    return judge_command(script, SOME_PROJECT, local=False, powershell=powershell)


def translated(script):
    seen = []
    scope = Scope(Machine(SOME_PROJECT, protected=PROTECTED, local=False))
    walk = Walk(lambda command: bool(seen.append(" ".join([command.path, *command.args]))))
    walk.follow(script, scope, powershell=True)
    return "; ".join(seen)


@pytest.mark.parametrize("powershell", [True, False])
@pytest.mark.parametrize("script", LOOPS)
def test_a_loop_is_judged_by_its_values(script, powershell):
    assert not asks(script.replace("NAME", "build"), powershell)
    assert asks(script.replace("NAME", "src"), powershell)


@pytest.mark.parametrize("powershell", [True, False])
@pytest.mark.parametrize(
    "script",
    [
        f"$home = 'build'; {REMOVE} $home",
        f"$HOME='build'\nif (Test-Path $home) {{ {REMOVE} \"$home\\Documents\" }}",
        f"$script:Home = Join-Path $env:TEMP 'a'; {REMOVE} ${{home}}",
        f"Set-Variable home build; {REMOVE} $home",
        f"$env:HOME = 'build'; {REMOVE} $HOME",
        f"foreach ($home in 'build') {{ {REMOVE} $home }}",
        f"$pshome = 'build'; {REMOVE} $pshome",
        f"$pid = 'build'; {REMOVE} $pid",
        f"$pwd = 'build'; Set-Location src; {REMOVE} $pwd",
        f'{REMOVE} "$temp\\*"',
    ],
)
def test_a_variable_that_does_not_hold_what_it_seems_to_asks(script, powershell):
    assert asks(script, powershell)


@pytest.mark.parametrize("powershell", [True, False])
def test_a_variable_with_a_similar_name_is_assigned(powershell):
    assert not asks(f"$homeDir = Join-Path $env:TEMP 'a'; {REMOVE} $homeDir", powershell)


@pytest.mark.parametrize(
    ("script", "unix"),
    [
        ("Copy-Item -Destination b -Path a", "cp -- a b"),
        ("Copy-Item -Dest b a -Recurse", "cp -r -- a b"),
        ("copy /Y a b", "cp -- a b"),
        ("Copy-Item a,b -Destination:c", "cp -- a b c"),
        ("Copy-Item sub\\a", "cp -- sub/a ."),
        ("Move-Item a b", "mv -n -- a b"),
        ("Move-Item -Force -Destination b -LiteralPath a", "mv -- a b"),
        ("Get-ChildItem *.jpg | Move-Item -Destination b -Force", "mv -- *.jpg b"),
        ("move * dest", "mv -- * dest"),
        ("Rename-Item sub\\a -NewName b", "mv -n -- sub/a sub/b"),
        ("'x' | Out-File a", "> > -- a"),
        ("'x' | Out-File -Encoding utf8 -Append -FilePath a", "> >> -- a"),
        ("'x' | Out-File a -Append:$false", "> > -- a"),
        ("'x' | Tee-Object a", "> > -- a"),
        ("Set-Content -Value x -Path a", "> > -- a"),
        ("Set-Content a x", "> > -- a"),
        ("Add-Content a x", "> >> -- a"),
        ("Clear-Content a", "truncate -s 0 -- a"),
        ("New-Item a -ItemType File", "> >> -- a"),
        ("New-Item -Path sub -Name a -Force", "> > -- sub/a"),
        ("New-Item -ItemType Directory -Force a", "mkdir -p -- a"),
        ("del /s/q *.pyc", "rm -r -- **/*.pyc"),
        ("Remove-Item a -Recurse:$false", "rm -- a"),
        ("Remove-Item a -Recurse -WhatIf", ""),
        ("Remove-Item a -Recurse -WhatIf:$false", "rm -r -- a"),
        ("Remove-Item HKCU:\\Software\\Acme -Recurse", "reg delete HKCU:/Software/Acme"),
        ("foreach ($d in 'a') { Remove-Item $d } Remove-Item b", "rm -- a; rm -- b"),
        ("& 'git' push -f > $null", "git push -f"),
    ],
)
def test_a_file_command_is_given_as_the_unix_command_that_does_the_same(script, unix):
    assert translated(script) == unix
