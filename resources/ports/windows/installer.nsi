; The installer. build.sh gives VERSION, ICON, OUT, the FOLDER to install, and REMOVALS: a script
; that deletes just its files, so that nothing which a person has put among them is lost.
Unicode true
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; The second program then costs next to nothing.
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

Name "Neuron Lab"
OutFile "${OUT}"
BrandingText "Neuron Lab ${VERSION}"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\NeuronLab"
!define PROGRAM "$INSTDIR\neuronlab.exe"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE SimpChinese

; Calls a macro for each kind of file that is the program's own, and for each that it can open.
!macro EachType own other
  !insertmacro ${own} .neuronlab NeuronLab.Experiment "Neuron Lab experiment"
  !insertmacro ${own} .lesson NeuronLab.Lesson "Neuron Lab lesson"
  !insertmacro ${other} .csv
  !insertmacro ${other} .tsv
  !insertmacro ${other} .arff
  !insertmacro ${other} .xlsx
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; The types have changed.
!macroend

!macro AddClass class title
  WriteRegStr SHCTX "Software\Classes\${class}" "" "${title}"
  WriteRegStr SHCTX "Software\Classes\${class}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "Software\Classes\${class}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Own ending class title
  !insertmacro AddClass ${class} "${title}"
  WriteRegStr SHCTX "Software\Classes\${ending}" "" ${class}
!macroend

!macro Disown ending class title
  DeleteRegKey SHCTX "Software\Classes\${class}"
  ReadRegStr $0 SHCTX "Software\Classes\${ending}" ""
  ${If} $0 == ${class}
    DeleteRegKey SHCTX "Software\Classes\${ending}"
  ${EndIf}
!macroend

; Under "Open with". A double click goes on opening the spreadsheet.
!macro Offer ending
  WriteRegStr SHCTX "Software\Classes\${ending}\OpenWithProgids" NeuronLab.Table ""
!macroend

!macro Withdraw ending
  DeleteRegValue SHCTX "Software\Classes\${ending}\OpenWithProgids" NeuronLab.Table
  DeleteRegKey /ifempty SHCTX "Software\Classes\${ending}\OpenWithProgids"
  DeleteRegKey /ifempty SHCTX "Software\Classes\${ending}"
!macroend

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /ALLUSERS $1
  ${If} ${Errors}
    StrCpy $1 "$LOCALAPPDATA\Programs\Neuron Lab"
  ${Else}
    UserInfo::GetAccountType
    Pop $1
    ${If} $1 != Admin
      MessageBox MB_ICONSTOP "To install for all users, run this as an administrator." /SD IDOK
      SetErrorLevel 740 ; Windows's own code for that.
      Quit
    ${EndIf}
    SetShellVarContext all
    StrCpy $1 "$PROGRAMFILES64\Neuron Lab"
  ${EndIf}
  ${If} $INSTDIR == "" ; No /D was given.
    ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $1
  ${EndIf}
FunctionEnd

Section
  SetOutPath $INSTDIR
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Neuron Lab.lnk" "${PROGRAM}"
  !insertmacro AddClass NeuronLab.Table "Table"
  !insertmacro EachType Own Offer

  WriteRegStr SHCTX "${ENTRY}" DisplayName "Neuron Lab"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
SectionEnd

Function un.onInit
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
  ${EndIf}
FunctionEnd

; A person's progress, scenes and settings stay.
Section Uninstall
  ClearErrors
  Delete "${PROGRAM}"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "Close Neuron Lab first. If it is installed for all users, remove it \
      as an administrator." /SD IDOK
    Abort
  ${EndIf}
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Neuron Lab.lnk"
  DeleteRegKey SHCTX "Software\Classes\NeuronLab.Table"
  !insertmacro EachType Disown Withdraw
  DeleteRegKey SHCTX "${ENTRY}"
SectionEnd
