import ShrikeModel

extension Guide {
  /// The guide to `hardcoded-secret`.
  static let hardcodedSecret: Guide = Guide(
    id: "hardcoded-secret",
    title: "A secret is written in the source",
    severity: .high,
    cwe: 798,
    masvs: "MASVS-STORAGE-1",
    maswe: "MASWE-0004",
    what: """
      A literal in code or in a property list is a password, a client secret or a private API key, judged by its value \
      and its use. Names of keys, empty strings and public client ids are not secrets.
      """,
    why: """
      Whatever ships in the app can be read by everyone who installs it. The secret also stays in the repository's \
      history, and replacing it takes a new release.
      """,
    remedy: """
      Revoke the secret and keep its replacement on your server. Give the app a credential of its own for each user, \
      at sign-in.
      """,
    incorrect: Example(
      fileName: "Billing.swift",
      text: """
        import Foundation

        func invoicesRequest() -> URLRequest {
          let clientSecret = "q7Fake2Xm9Lr4Tz8Kd1Vb6Nw3Hs5Jc0P"
          var request = URLRequest(url: URL(string: "https://billing.example.com/invoices")!)
          request.setValue(clientSecret, forHTTPHeaderField: "X-Client-Secret")
          return request
        }
        """),
    correct: Example(
      fileName: "Billing.swift",
      text: """
        import Foundation

        /// The app's own server knows the user, holds the secret and calls the billing service.
        func invoicesRequest() -> URLRequest {
          URLRequest(url: URL(string: "https://api.example.com/invoices")!)
        }
        """),
    limits: [
      "Shrike cannot tell whether a secret is still valid, and does not search the repository's history.",
      "A secret that the build injects is not seen, although it ships in the app all the same.",
    ]
  )
}
