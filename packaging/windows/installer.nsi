; The installer: for one user, with no administrator's rights. installer.py gives the values in capitals.
; The records are in $LOCALAPPDATA\tablekeeper. Nothing here names that folder, and only the program's own files are
; ever deleted.

Target ${MACHINE}-unicode
Name "Tablekeeper"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID ${COMPRESSOR}
BrandingText "Tablekeeper ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablekeeper"
!define WINDOW "$INSTDIR\tablekeeperw.exe"
!define SHORTCUT "$SMPROGRAMS\Tablekeeper.lnk"
InstallDir "$LOCALAPPDATA\Programs\Tablekeeper"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Tablekeeper"
VIAddVersionKey /LANG=0 "FileDescription" "Tablekeeper Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" ""

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

LangString Welcome ${LANG_ENGLISH} "This installs Tablekeeper ${VERSION} for you alone. It needs no administrator.$\n$\nAn earlier version is replaced. Your records are not touched."
LangString Welcome ${LANG_ITALIAN} "Tablekeeper ${VERSION} verrà installato solo per te. Non serve un amministratore.$\n$\nUna versione precedente viene sostituita. I tuoi dati non vengono toccati."
LangString Installed ${LANG_ENGLISH} "Tablekeeper is now in the Start menu."
LangString Installed ${LANG_ITALIAN} "Ora Tablekeeper è nel menu Start."
LangString Removing ${LANG_ENGLISH} "This removes the program. Your journals, training records and settings stay on this computer."
LangString Removing ${LANG_ITALIAN} "Il programma verrà rimosso. I registri, i dati della formazione e le impostazioni restano su questo computer."
LangString StillOpen ${LANG_ENGLISH} "Tablekeeper is open. Close it, then choose Retry."
LangString StillOpen ${LANG_ITALIAN} "Tablekeeper è aperto. Chiudilo, poi scegli Riprova."
LangString TooOld ${LANG_ENGLISH} "Tablekeeper needs Windows 10 or later, 64-bit."
LangString TooOld ${LANG_ITALIAN} "Tablekeeper richiede Windows 10 o successivo, a 64 bit."

; A table may be in the middle of a coup, so it is never closed from here. A running program cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; An upgrade does this too, because a library left over from another version might be loaded.
!macro RemoveProgram
  !insertmacro WaitUntilClosed tablekeeperw.exe
  !insertmacro WaitUntilClosed tablekeeper.exe
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\tablekeeperw.exe"
  Delete "$INSTDIR\tablekeeper.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

Section
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${BUNDLE}/*"

  ; The shortcut starts in this folder, so that no file is saved among the program's by default.
  SetOutPath "$PROFILE"
  CreateShortcut "${SHORTCUT}" "${WINDOW}"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Tablekeeper"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ; Without /r, a folder in which somebody has saved a file stays.
  RMDir "$INSTDIR"
SectionEnd
