import Foundation

struct TripLog {
    func flush(_ locations: Data) throws {
        try locations.write(to: URL.documentsDirectory.appending(path: "trip.bin"), options: StoragePolicy.background.writingOptions) // expect: file-protection-weak
    }
}
