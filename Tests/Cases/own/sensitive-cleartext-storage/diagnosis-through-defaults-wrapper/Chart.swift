import Foundation

@propertyWrapper struct Stored {
  let key: String
  var wrappedValue: String? {
    get { UserDefaults.standard.string(forKey: key) }
    set { UserDefaults.standard.set(newValue, forKey: key) }  // expect: sensitive-cleartext-storage
  }
}
final class Chart {
  @Stored(key: "medicalDiagnosis") var medicalDiagnosis: String?
  func record(diagnosis: String) { medicalDiagnosis = diagnosis }
}
