import CryptoKit
import SwiftUI

struct LockNoteView: View {
  @State private var passphrase = ""
  let salt: Data
  let onKey: (SymmetricKey) -> Void

  var body: some View {
    SecureField("Passphrase", text: $passphrase).onSubmit {
      let key = HKDF<SHA256>.deriveKey(  // expect: weak-key-derivation
        inputKeyMaterial: SymmetricKey(data: Data(passphrase.utf8)), salt: salt, outputByteCount: 32)
      onKey(key)
    }
  }
}
