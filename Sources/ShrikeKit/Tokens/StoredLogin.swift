import Foundation

/// The tokens in use, when to renew them, and whether the storage has caught up with them.
struct StoredLogin {
  private enum State {
    case unread
    case saved
    /// The storage refused a change, so memory is right and the storage is stale.
    case unsaved
  }

  private let storage: any TokenStorage
  private let margin: TimeInterval
  private var state: State = .unread
  private var tokens: OAuthTokens?
  /// `nil` when only a 401 can tell.
  private var renewalDate: Date?

  init(storage: any TokenStorage, margin: TimeInterval) {
    self.storage = storage
    self.margin = margin
  }

  /// Returns the tokens, reading them on first use and retrying a change that could not be saved.
  mutating func current() throws -> OAuthTokens? {
    if state == .unread { return try reload() }
    // Another process may have logged in since.
    if tokens == nil { return try? reload() }
    try? flush()
    return tokens
  }

  /// Returns what the storage holds now, and throws if it cannot be used.
  mutating func reload() throws -> OAuthTokens? {
    try flush()
    let stored: OAuthTokens? = try storage.loadTokens()
    if stored?.accessToken != tokens?.accessToken { renewalDate = stored?.expiry.map { $0 - margin } }
    tokens = stored
    state = .saved
    return stored
  }

  /// Starts or ends a login. The change holds in memory even when saving it throws.
  mutating func replace(with new: OAuthTokens?) throws {
    tokens = new
    renewalDate = new?.expiry.map { $0 - margin }
    state = .unsaved
    try flush()
  }

  /// Takes tokens that were issued just now. The old refresh token is spent, so a failure to save keeps the new one.
  mutating func rotate(to new: OAuthTokens, at now: Date) {
    try? replace(with: new)
    // A life shorter than the margin, or a wrong clock, must not cause a refresh before every request.
    let lifetime: TimeInterval = new.expiry?.timeIntervalSince(now) ?? 0
    renewalDate = lifetime > 0 ? now + max(lifetime - margin, lifetime / 2) : nil
  }

  func isDue(at now: Date) -> Bool { renewalDate.map { $0 <= now } ?? false }

  private mutating func flush() throws {
    guard state == .unsaved else { return }
    if let tokens { try storage.saveTokens(tokens) } else { try storage.deleteTokens() }
    state = .saved
  }
}
