import ShrikeModel

extension Guide {
  /// The guide to `insecure-text-entry`.
  static let insecureTextEntry: Guide = Guide(
    id: "insecure-text-entry",
    title: "A password field is not masked",
    severity: .low,
    cwe: 549,
    masvs: "MASVS-PLATFORM-3",
    maswe: "MASWE-0036",
    what: """
      A field that takes a password is a plain `TextField`, or a `UITextField` that is not made secure in code or in \
      its storyboard.
      """,
    why: """
      The password is visible to bystanders and in recordings. The keyboard may also learn it, and a third-party \
      keyboard receives it.
      """,
    remedy: "Use `SecureField`, or set `isSecureTextEntry` to `true`.",
    incorrect: Example(
      fileName: "SignInView.swift",
      text: """
        import SwiftUI

        struct SignInView: View {
          @State private var password = ""

          var body: some View {
            TextField("Password", text: $password)
          }
        }
        """),
    correct: Example(
      fileName: "SignInView.swift",
      text: """
        import SwiftUI

        struct SignInView: View {
          @State private var password = ""

          var body: some View {
            SecureField("Password", text: $password)
          }
        }
        """),
    limits: [
      "A password field is known by its name, placeholder, content type or binding.",
      "A field whose class is a subclass of `UITextField` is not judged, since it may mask itself.",
    ]
  )
}
