import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeProject

/// A check with a permanent id. A rule holds no state, reads no source text and walks no data flow of its own.
protocol Rule: Sendable {
  var id: RuleID { get }

  /// Checks the code of one product.
  func check(_ flow: Flow, report: Reporter)
  /// Checks property lists and entitlements, once for the whole scan.
  func check(_ project: Project, catalog: Catalog, report: ListReporter)
}

extension Rule {
  func check(_ flow: Flow, report: Reporter) {}
  func check(_ project: Project, catalog: Catalog, report: ListReporter) {}
}

/// The one list of rules.
package enum Rules {
  /// In the alphabetical order of their ids.
  static let all: [any Rule] = [
    ATSException(), BiometricBypassable(), CleartextHTTP(), CommandInjection(), CredentialOutsideKeychain(),
    DeepLinkOpenRedirect(), DeepLinkUnconfirmedAction(), FileProtectionMissing(), FileProtectionWeak(),
    FileSharingEnabled(), FormatStringInjection(), HardcodedCryptoKey(), HardcodedSecret(), InsecureRandom(),
    InsecureTextEntry(), JavaScriptInjection(), JWTIncompleteValidation(), JWTUnverifiedClaims(),
    KeychainWeakAccessibility(), PathTraversal(), PredicateInjection(), RegexInjection(), SensitiveCleartextStorage(),
    SensitiveDataInURL(), SensitiveLogging(), SensitivePasteboard(), SnapshotUnprotected(), SQLInjection(), StaticIV(),
    TLSValidationDisabled(), TLSWeakVersion(), TokenExpiryUnchecked(), UnsafeDeserialization(), WeakCipher(),
    WeakHash(), WeakKeyDerivation(), WeakKeySize(), WebViewUncheckedBridge(), WebViewUnsafeConfiguration(),
    XMLExternalEntity(),
  ]

  package static var ids: [RuleID] { all.map(\.id) }
}
