import LocalAuthentication
import UIKit

final class LockViewController: UIViewController {
    private let context = LAContext()

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        context.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "Open your photos") { [weak self] success, _ in // expect: biometric-bypassable
            guard success else { return }
            DispatchQueue.main.async { self?.performSegue(withIdentifier: "showVault", sender: nil) }
        }
    }
}
