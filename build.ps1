# Builds Melange on Windows. ".\build.ps1 start" and ".\build.ps1 test" are "npm start" and "npm test".
param([ValidateSet('build', 'start', 'test')] [string] $Task = 'build')
$ErrorActionPreference = 'Stop'

if (-not (Get-Command node -ErrorAction SilentlyContinue)) {
    throw 'Install Node.js 18 or later ("winget install OpenJS.NodeJS.LTS"), then try again in a new terminal.'
}

$compiler = 'i686-w64-mingw32-g++.exe'
$msys = 'C:\msys64'
$callersPath = $env:Path
try {
    if (-not (Get-Command $compiler -ErrorAction SilentlyContinue)) {
        if (-not (Test-Path "$msys\mingw32\bin\$compiler")) {
            $answer = Read-Host "Melange needs a 32-bit MinGW. Install MSYS2's into $msys now? [y/N]"
            if ($answer -match '^y(es)?$') {
                if (-not (Test-Path "$msys\usr\bin\bash.exe")) { winget install --exact --id MSYS2.MSYS2 }
                & "$msys\usr\bin\bash.exe" -lc 'pacman -Sy --needed --noconfirm mingw-w64-i686-gcc'
            }
        }
        if (-not (Test-Path "$msys\mingw32\bin\$compiler")) {
            throw "Install a 32-bit MinGW-w64, put the folder of $compiler on the PATH, then try again."
        }
        $env:Path = "$msys\mingw32\bin;$env:Path"
    }
    $registry = "$PSScriptRoot\build\khronos-api"
    foreach ($name in 'gl.xml', 'wgl.xml') {
        if (Test-Path "$registry\$name") { continue }
        New-Item -ItemType Directory -Force $registry | Out-Null
        $address = "https://raw.githubusercontent.com/KhronosGroup/OpenGL-Registry/main/xml/$name"
        Invoke-WebRequest -UseBasicParsing $address -OutFile "$registry\$name.part"
        Move-Item -Force "$registry\$name.part" "$registry\$name"
    }
    $lua = "$PSScriptRoot\.toolchain\lua-5.1.5"
    if (-not (Test-Path $lua) -and -not (Test-Path "$lua.tar.gz")) {
        New-Item -ItemType Directory -Force "$PSScriptRoot\.toolchain" | Out-Null
        Invoke-WebRequest -UseBasicParsing 'https://www.lua.org/ftp/lua-5.1.5.tar.gz' -OutFile "$lua.part"
        Move-Item -Force "$lua.part" "$lua.tar.gz"
    }
    node "$PSScriptRoot\tools\setup\main.js" $Task
    exit $LASTEXITCODE
} finally {
    $env:Path = $callersPath
}
