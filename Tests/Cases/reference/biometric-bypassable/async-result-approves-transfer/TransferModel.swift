// swift-format-ignore-file
import LocalAuthentication
import Observation

@Observable final class TransferModel {
    var sent = false

    func confirm(_ transfer: URLRequest) async throws {
        guard try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Approve the transfer") else { return } // expect: biometric-bypassable
        _ = try await URLSession.shared.data(for: transfer)
        sent = true
    }
}
