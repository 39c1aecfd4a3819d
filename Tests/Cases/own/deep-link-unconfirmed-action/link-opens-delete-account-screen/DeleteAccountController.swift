import UIKit

final class DeleteAccountController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Delete", style: .done, target: self, action: #selector(deleteAccount))
  }

  @objc private func deleteAccount() {
    var request = URLRequest(url: URL(string: "https://api.example.com/me")!)
    request.httpMethod = "DELETE"
    URLSession.shared.dataTask(with: request).resume()
  }
}
