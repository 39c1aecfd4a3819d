/// Work that a link asks for, such as a payment, which runs at most once and only after the user confirms it.
@MainActor
public final class SensitiveAction {
  /// The question that the user is asked.
  public let title: String
  /// What exactly will happen, such as the amount and the payee.
  public let message: String
  /// The label of the button that confirms.
  public let confirmTitle: String
  /// The label of the button that declines.
  public let cancelTitle: String
  /// `nil` once the user has answered.
  private var work: (@MainActor () -> Void)?

  /// Holds `work` back until it is confirmed. The texts are shown as given, so localize them first.
  public init(
    title: String, message: String, confirmTitle: String = "Confirm", cancelTitle: String = "Cancel",
    perform work: @escaping @MainActor () -> Void
  ) {
    self.title = title
    self.message = message
    self.confirmTitle = confirmTitle
    self.cancelTitle = cancelTitle
    self.work = work
  }

  /// Asks through the app's own prompt or through authentication, and returns whether the work ran.
  ///
  /// The first answer is final. If `confirm` throws or the task is cancelled, nothing runs and it can be asked again.
  @discardableResult
  public func run(ifConfirmedBy confirm: @MainActor (SensitiveAction) async throws -> Bool) async throws -> Bool {
    guard work != nil else { return false }
    let isConfirmed: Bool = try await confirm(self)
    try Task.checkCancellation()
    return answer(isConfirmed: isConfirmed)
  }

  /// Records the user's answer, and returns whether the work ran.
  @discardableResult
  func answer(isConfirmed: Bool) -> Bool {
    guard let pending = work else { return false }
    work = nil
    if isConfirmed { pending() }
    return isConfirmed
  }
}
