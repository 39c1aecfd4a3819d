import UIKit

protocol Expenses {
  func approveExpense(id: String)
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  var expenses: Expenses!

  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let id = userActivity.webpageURL?.lastPathComponent else { return }
    let review = ReviewViewController()
    review.summary = "Expense \(id)"
    review.onAccept = { [weak self] in self?.expenses.approveExpense(id: id) }
    window?.rootViewController?.present(review, animated: true)
  }
}
