/* Follows addresses.h in C++. Adding either constant to an object gives that object, except that
 * `gridfuzz_element` turns a vector, array or string into a view without assertions. */

template <class T> struct gridfuzz_plain { typedef T type; };
template <class T> struct gridfuzz_plain<T &> { typedef T type; };

template <class T, class = int gridfuzz_plain<T>::type::*>
constexpr T &&operator+(T &&object, gridfuzz_row_type) {
    return static_cast<T &&>(object);
}

template <class Pointer> struct gridfuzz_view {
    Pointer start;
    long long size;
    constexpr auto operator[](long long index) const -> decltype(*start) { return start[index]; }
    constexpr auto front() const -> decltype(*start) { return start[0]; }
    constexpr auto back() const -> decltype(*start) { return start[size - 1]; }
};

template <class T, class = typename gridfuzz_plain<T>::type::const_reverse_iterator>
constexpr auto gridfuzz_elements(T &&object, int)
    -> gridfuzz_view<decltype(object.data(), &object[0])> {
    return {const_cast<decltype(&object[0])>(object.data()), (long long)object.size()};
}

template <class T> constexpr T &&gridfuzz_elements(T &&object, long) {
    return static_cast<T &&>(object);
}

template <class T, class = int gridfuzz_plain<T>::type::*>
constexpr auto operator+(T &&object, gridfuzz_element_type)
    -> decltype(gridfuzz_elements(static_cast<T &&>(object), 0)) {
    return gridfuzz_elements(static_cast<T &&>(object), 0);
}
