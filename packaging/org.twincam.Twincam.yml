# Wraps the Linux archive that lies beside this file:
#     flatpak-builder --user --install --install-deps-from=flathub build org.twincam.Twincam.yml
id: org.twincam.Twincam
runtime: org.freedesktop.Platform
runtime-version: "25.08"
sdk: org.freedesktop.Sdk
command: twincam
rename-desktop-file: twincam.desktop
rename-icon: twincam
finish-args:
  - --socket=x11
  - --share=ipc
  - --socket=pulseaudio
  - --share=network
  # The graphics card, pads and wheels.
  - --device=all
  # Mods and maps to import.
  - --filesystem=xdg-download:ro
  - --talk-name=org.freedesktop.ScreenSaver
modules:
  - name: twincam
    buildsystem: simple
    build-commands:
      - cp -R bin share /app
    sources:
      - type: archive
        path: "@ARCHIVE@"
        sha256: "@SHA256@"
