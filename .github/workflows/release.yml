# See docs/releasing.md. This workflow has never been run.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node packages/cli/bin/melange.js --version)"
      - uses: actions/upload-artifact@v4
        with:
          name: unsigned
          path: |
            dist/game
            dist/launcher
            dist/cli

  sign:
    needs: build
    if: vars.SIGNING_ACCOUNT != ''
    runs-on: windows-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: unsigned
          path: dist
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: azure/artifact-signing-action@v2
        with:
          endpoint: ${{ vars.SIGNING_ENDPOINT }}
          signing-account-name: ${{ vars.SIGNING_ACCOUNT }}
          certificate-profile-name: ${{ vars.SIGNING_PROFILE }}
          files-folder: ${{ github.workspace }}\dist
          files-folder-filter: exe,dll,asi,node
          files-folder-recurse: true
          file-digest: SHA256
          timestamp-rfc3161: http://timestamp.acs.microsoft.com
          timestamp-digest: SHA256
      - name: Check the signatures
        run: |
          $bad = Get-ChildItem dist -Recurse -File -Include *.exe, *.dll, *.asi, *.node |
            Get-AuthenticodeSignature | Where-Object Status -ne Valid
          if ($bad) { throw "Not validly signed: $($bad.Path)" }
      - uses: actions/upload-artifact@v4
        with:
          name: signed
          path: dist

  package:
    needs: [build, sign]
    if: ${{ !cancelled() && needs.build.result == 'success' && contains(fromJSON('["success", "skipped"]'), needs.sign.result) }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: ${{ needs.sign.result == 'success' && 'signed' || 'unsigned' }}
          path: dist
      - run: npm run build -- checksums
      - run: node packages/cli/bin/melange.js package --out build/release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - name: Draft the release
        if: github.ref_type == 'tag'
        working-directory: build/release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A feed's address stays the same from one release to the next.
          cp "melange-${GITHUB_REF_NAME#v}.json" latest.json
          printf 'SHA-256:\n\n%s\n' "$(sha256sum ./*.zip | sed 's/^/    /')" > ../notes.md
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --title "Melange ${GITHUB_REF_NAME#v}" --notes-file ../notes.md
