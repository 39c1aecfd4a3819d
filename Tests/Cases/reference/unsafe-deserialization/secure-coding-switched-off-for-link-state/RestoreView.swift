import SwiftUI

struct RestoreView: View {
  @State private var restored: Any?

  var body: some View {
    Text("Restoring").onOpenURL { url in
      guard let data = Data(base64Encoded: url.fragment ?? ""),
        let unarchiver = try? NSKeyedUnarchiver(forReadingFrom: data)
      else { return }
      unarchiver.requiresSecureCoding = false  // expect: unsafe-deserialization
      restored = unarchiver.decodeObject(forKey: NSKeyedArchiveRootObjectKey)
    }
  }
}
